package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import satsy.ForwardingCollection;
import satsy.ForwardingSet;
import satsy.Orders;
import satsy.Unordered;

@SuppressWarnings("serial")
class ForwardingMap<K, V> implements Map<K, V>, Serializable, Unordered {
    final Map<K, V> map;
    private Set<K> keyView;
    private Collection<V> valueView;
    private Set<Map.Entry<K, V>> entryView;

    ForwardingMap(Map<K, V> map) {
        this.map = Objects.requireNonNull(map);
    }

    /** Every change goes through here, so that a view can refuse them all. */
    Map<K, V> changeable() {
        return map;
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

    public void forEach(BiConsumer<? super K, ? super V> action) {
        map.forEach(action);
    }

    public Set<K> keySet() {
        if (keyView == null) {
            keyView = newKeySet();
        }
        return keyView;
    }

    Set<K> newKeySet() {
        return new ForwardingSet<K>(map.keySet());
    }

    public Collection<V> values() {
        if (valueView == null) {
            valueView = newValues();
        }
        return valueView;
    }

    Collection<V> newValues() {
        return new ForwardingCollection<V>(map.values());
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entryView == null) {
            entryView = newEntrySet();
        }
        return entryView;
    }

    Set<Map.Entry<K, V>> newEntrySet() {
        return new ForwardingSet<Map.Entry<K, V>>(map.entrySet());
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
        return changeable().put(key, value);
    }

    public V remove(Object key) {
        return changeable().remove(key);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        changeable().putAll(other);
    }

    public void clear() {
        changeable().clear();
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        changeable().replaceAll(change);
    }

    public V putIfAbsent(K key, V value) {
        return changeable().putIfAbsent(key, value);
    }

    public boolean remove(Object key, Object value) {
        return changeable().remove(key, value);
    }

    public boolean replace(K key, V expected, V value) {
        return changeable().replace(key, expected, value);
    }

    public V replace(K key, V value) {
        return changeable().replace(key, value);
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> compute) {
        return changeable().computeIfAbsent(key, compute);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        return changeable().computeIfPresent(key, compute);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        return changeable().compute(key, compute);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        return changeable().merge(key, value, combine);
    }
}
