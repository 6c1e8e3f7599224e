package java.util.stream;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A map of exactly the keys false and true. */
final class Partition<V> extends AbstractMap<Boolean, V> {
    private final List<Map.Entry<Boolean, V>> entries;

    Partition(V whenFalse, V whenTrue) {
        Map.Entry<Boolean, V> failing = new AbstractMap.SimpleImmutableEntry<Boolean, V>(
                false, whenFalse);
        Map.Entry<Boolean, V> passing = new AbstractMap.SimpleImmutableEntry<Boolean, V>(
                true, whenTrue);
        entries = List.of(failing, passing);
    }

    public Set<Map.Entry<Boolean, V>> entrySet() {
        return new AbstractSet<Map.Entry<Boolean, V>>() {
            public int size() {
                return 2;
            }

            public Iterator<Map.Entry<Boolean, V>> iterator() {
                return entries.iterator();
            }
        };
    }
}
