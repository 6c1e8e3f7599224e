package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import satsy.Orders;
import satsy.Unordered;

@SuppressWarnings("serial")
class ReadOnlyMap<K, V> implements Map<K, V>, Serializable, Unordered {
    final Map<K, V> map;

    @SuppressWarnings("unchecked")
    ReadOnlyMap(Map<? extends K, ? extends V> map) {
        this.map = (Map<K, V>) Objects.requireNonNull(map);
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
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

    public Set<K> keySet() {
        return new ReadOnlySet<K>(map.keySet());
    }

    public Collection<V> values() {
        return new ReadOnlyCollection<V>(map.values());
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new ReadOnlySet<Map.Entry<K, V>>(new Entries<K, V>(map.entrySet()));
    }

    public boolean equals(Object other) {
        return other == this || map.equals(other);
    }

    public int hashCode() {
        return map.hashCode();
    }

    public String toString() {
        return map.toString();
    }

    public boolean hidesOrder() {
        return Orders.isHidden(map);
    }

    public Object[] members() {
        return Orders.any(map.entrySet()).toArray();
    }

    public V put(K key, V value) {
        throw Items.readOnly();
    }

    public V remove(Object key) {
        throw Items.readOnly();
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        throw Items.readOnly();
    }

    public void clear() {
        throw Items.readOnly();
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        throw Items.readOnly();
    }

    public V putIfAbsent(K key, V value) {
        throw Items.readOnly();
    }

    public boolean remove(Object key, Object value) {
        throw Items.readOnly();
    }

    public boolean replace(K key, V expected, V value) {
        throw Items.readOnly();
    }

    public V replace(K key, V value) {
        throw Items.readOnly();
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> compute) {
        throw Items.readOnly();
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        throw Items.readOnly();
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        throw Items.readOnly();
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        throw Items.readOnly();
    }

    /** Hands out copies of the entries, so that none can be set. */
    private static final class Entries<K, V>
            extends AbstractSet<Map.Entry<K, V>> implements Unordered {
        private final Set<Map.Entry<K, V>> entries;

        Entries(Set<Map.Entry<K, V>> entries) {
            this.entries = entries;
        }

        public int size() {
            return entries.size();
        }

        public boolean contains(Object entry) {
            return entries.contains(entry);
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new ReadOnlyCursor<Map.Entry<K, V>>(entries.iterator()) {
                public Map.Entry<K, V> next() {
                    Map.Entry<K, V> entry = super.next();
                    return new FixedEntry<K, V>(entry.getKey(), entry.getValue());
                }
            };
        }

        public boolean hidesOrder() {
            return Orders.isHidden(entries);
        }

        public Object[] members() {
            return Orders.any(entries).toArray();
        }
    }
}
