package satsy;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A map that the JVM lets change while it is gone through, or while a value is computed, with
 * effects that depend on its layout. Here any such change is unsupported.
 */
public abstract class LenientMap<K, V> extends AbstractMap<K, V> implements Unordered {
    private final Map<K, V> map;
    private final boolean hasRealOrder;
    private final Entries entries = new Entries();
    /** Counts the keys that came and went. */
    private int changes;

    protected LenientMap(Map<K, V> empty, boolean hasRealOrder) {
        this.map = empty;
        this.hasRealOrder = hasRealOrder;
    }

    public boolean hidesOrder() {
        return !hasRealOrder && map.size() > 1;
    }

    public int size() {
        return map.size();
    }

    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }

    public boolean containsValue(Object value) {
        return map.containsValue(value);
    }

    public V get(Object key) {
        return map.get(key);
    }

    public V put(K key, V value) {
        int before = map.size();
        V old = map.put(key, value);
        changes += map.size() - before;
        return old;
    }

    public V remove(Object key) {
        int before = map.size();
        V old = map.remove(key);
        changes += before - map.size();
        return old;
    }

    public void clear() {
        changes += map.size();
        map.clear();
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<? extends K, ? extends V> entry : Orders.any(other.entrySet())) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> compute) {
        Objects.requireNonNull(compute);
        return super.computeIfAbsent(key, absent -> undisturbed(() -> compute.apply(key)));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        Objects.requireNonNull(compute);
        return super.computeIfPresent(
                key, (same, old) -> undisturbed(() -> compute.apply(key, old)));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        Objects.requireNonNull(compute);
        return super.compute(key, (same, old) -> undisturbed(() -> compute.apply(key, old)));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(combine);
        return super.merge(
                key, value, (old, given) -> undisturbed(() -> combine.apply(old, given)));
    }

    private V undisturbed(Supplier<V> compute) {
        int expectedChanges = changes;
        V value = compute.get();
        checkUnchanged(expectedChanges);
        return value;
    }

    private void checkUnchanged(int expectedChanges) {
        if (changes != expectedChanges) {
            throw Orders.changedInUse();
        }
    }

    public Object[] members() {
        return map.entrySet().toArray();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return entries;
    }

    private final class Entries extends AbstractSet<Map.Entry<K, V>> implements Unordered {
        public int size() {
            return map.size();
        }

        public boolean contains(Object entry) {
            for (Object member : members()) {
                if (member.equals(entry)) {
                    return true;
                }
            }
            return false;
        }

        public boolean remove(Object entry) {
            boolean isThere = contains(entry);
            if (isThere) {
                LenientMap.this.remove(((Map.Entry<?, ?>) entry).getKey());
            }
            return isThere;
        }

        public boolean hidesOrder() {
            return LenientMap.this.hidesOrder();
        }

        public Object[] members() {
            return LenientMap.this.members();
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            if (hidesOrder()) {
                throw Orders.unknown();
            }
            return new Cursor();
        }
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private final Iterator<Map.Entry<K, V>> rest = map.entrySet().iterator();
        private int expectedChanges = changes;

        public boolean hasNext() {
            checkUnchanged(expectedChanges);
            return rest.hasNext();
        }

        public Map.Entry<K, V> next() {
            checkUnchanged(expectedChanges);
            return rest.next();
        }

        public void remove() {
            checkUnchanged(expectedChanges);
            rest.remove();
            expectedChanges = ++changes;
        }
    }
}
