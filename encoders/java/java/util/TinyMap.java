package java.util;

import java.util.function.BiFunction;

/** A map of no entry or one. */
@SuppressWarnings("serial")
final class TinyMap<K, V> extends ReadOnlyMap<K, V> {
    TinyMap(List<Map.Entry<K, V>> entries) {
        super(new Entries<K, V>(entries));
    }

    public V remove(Object key) {
        return map.remove(key);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        map.putAll(other);
    }

    public void clear() {
        map.clear();
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        if (!isEmpty()) {
            throw Items.readOnly();
        }
        Objects.requireNonNull(change);
    }

    Set<K> newKeySet() {
        return new TinySet<K>(isEmpty() ? Collections.<K>emptyList() : only(map.keySet()));
    }

    Collection<V> newValues() {
        return new TinySet<V>(isEmpty() ? Collections.<V>emptyList() : only(map.values()));
    }

    Set<Map.Entry<K, V>> newEntrySet() {
        return map.entrySet();
    }

    private static <E> List<E> only(Collection<E> items) {
        return Collections.singletonList(items.iterator().next());
    }

    private static final class Entries<K, V> extends AbstractMap<K, V> {
        private final Set<Map.Entry<K, V>> entries;

        Entries(List<Map.Entry<K, V>> entries) {
            this.entries = new TinySet<Map.Entry<K, V>>(entries);
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return entries;
        }
    }
}
