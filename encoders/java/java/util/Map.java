package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import satsy.Orders;
import satsy.Searchable;

@Searchable
public interface Map<K, V> {
    /** Counts the entries. */
    int size();

    /** Tells whether there are no entries. */
    boolean isEmpty();

    /** Tells whether a key is in the map. */
    boolean containsKey(Object key);

    /** Tells whether some key has a value. */
    boolean containsValue(Object value);

    /** Looks up the value of a key, or null. */
    V get(Object key);

    /** Sets the value of a key and gives the old one. */
    V put(K key, V value);

    /** Removes a key and gives its value. */
    V remove(Object key);

    /** Copies in all entries of another map. */
    void putAll(Map<? extends K, ? extends V> other);

    /** Removes all entries. */
    void clear();

    /** Gives the keys. */
    Set<K> keySet();

    /** Gives the values. */
    Collection<V> values();

    /** Gives the pairs of key and value. */
    Set<Map.Entry<K, V>> entrySet();

    /** Tells whether another map has the same entries. */
    boolean equals(Object other);

    /** Adds up the hash codes of the entries. */
    int hashCode();

    /** Looks up the value of a key, or a fallback if the key is missing. */
    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null || containsKey(key) ? value : fallback;
    }

    /** Runs an action on each key and its value. */
    default void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        for (Map.Entry<K, V> entry : entrySet()) {
            action.accept(entry.getKey(), entry.getValue());
        }
    }

    /** Replaces each value with what a function makes of it and its key. */
    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        for (Map.Entry<K, V> entry : entrySet()) {
            entry.setValue(change.apply(entry.getKey(), entry.getValue()));
        }
    }

    /** Sets the value of a key unless it has one. */
    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old == null ? put(key, value) : old;
    }

    /** Removes a key if it has the given value. */
    default boolean remove(Object key, Object value) {
        if (!Items.maps(this, key, value)) {
            return false;
        }
        remove(key);
        return true;
    }

    /** Replaces the value of a key if it is the expected one. */
    default boolean replace(K key, V expected, V value) {
        if (!Items.maps(this, key, expected)) {
            return false;
        }
        put(key, value);
        return true;
    }

    /** Replaces the value of a key that is already in the map. */
    default V replace(K key, V value) {
        return get(key) != null || containsKey(key) ? put(key, value) : null;
    }

    /** Looks up a key, computing and storing its value if it has none. */
    default V computeIfAbsent(K key, Function<? super K, ? extends V> compute) {
        Objects.requireNonNull(compute);
        V value = get(key);
        if (value == null) {
            value = compute.apply(key);
            if (value != null) {
                put(key, value);
            }
        }
        return value;
    }

    /** Computes a new value for a key that has one; null removes the key. */
    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        Objects.requireNonNull(compute);
        V old = get(key);
        if (old == null) {
            return null;
        }
        V value = compute.apply(key, old);
        return Items.putOrRemove(this, key, value);
    }

    /** Computes a new value for a key; null removes the key. */
    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        Objects.requireNonNull(compute);
        V old = get(key);
        V value = compute.apply(key, old);
        if (value == null && old == null && !containsKey(key)) {
            return null;
        }
        return Items.putOrRemove(this, key, value);
    }

    /** Stores a value, or combines it with the one that the key has. */
    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(combine);
        Objects.requireNonNull(value);
        V old = get(key);
        V merged = old == null ? value : combine.apply(old, value);
        return Items.putOrRemove(this, key, merged);
    }

    /** Makes an empty map that cannot be changed. */
    static <K, V> Map<K, V> of() {
        return ImmutableMap.holding(new Object[0]);
    }

    /** Makes a map of one entry that cannot be changed. */
    static <K, V> Map<K, V> of(K key, V value) {
        return ImmutableMap.holding(new Object[] {key, value});
    }

    /** Makes a map of two entries that cannot be changed. */
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return ImmutableMap.holding(new Object[] {k1, v1, k2, v2});
    }

    /** Makes a map of three entries that cannot be changed. */
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return ImmutableMap.holding(new Object[] {k1, v1, k2, v2, k3, v3});
    }

    /** Makes a map of four entries that cannot be changed. */
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return ImmutableMap.holding(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4});
    }

    /** Makes a map of five entries that cannot be changed. */
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return ImmutableMap.holding(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5});
    }

    /** Makes a map of six entries that cannot be changed. */
    static <K, V> Map<K, V> of(
            K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return ImmutableMap.holding(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6});
    }

    /** Makes a map of seven entries that cannot be changed. */
    static <K, V> Map<K, V> of(
            K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
        return ImmutableMap.holding(
                new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7});
    }

    /** Makes a map of eight entries that cannot be changed. */
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
            V v6, K k7, V v7, K k8, V v8) {
        return ImmutableMap.holding(
                new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8});
    }

    /** Makes a map of nine entries that cannot be changed. */
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
            V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
        return ImmutableMap.holding(new Object[] {
                k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9});
    }

    /** Makes a map of ten entries that cannot be changed. */
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
            V v6, K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
        return ImmutableMap.holding(new Object[] {
                k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10});
    }

    /** Makes a map of the given entries that cannot be changed. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    static <K, V> Map<K, V> ofEntries(Map.Entry<? extends K, ? extends V>... entries) {
        return ImmutableMap.holdingEntries(entries);
    }

    /** Pairs a key with a value. */
    static <K, V> Map.Entry<K, V> entry(K key, V value) {
        return new FixedEntry<K, V>(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    /** Copies a map into one that cannot be changed. */
    @SuppressWarnings("unchecked")
    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
        if (map instanceof ImmutableMap) {
            return (Map<K, V>) map;
        }
        return ImmutableMap.holdingEntries(Orders.any(map.entrySet()).toArray());
    }

    interface Entry<K, V> {
        K getKey();

        V getValue();

        V setValue(V value);

        boolean equals(Object other);

        int hashCode();

        static <K extends Comparable<? super K>, V> Comparator<Map.Entry<K, V>> comparingByKey() {
            return (left, right) -> Items.compare(left.getKey(), right.getKey(), null);
        }

        static <K, V extends Comparable<? super V>> Comparator<Map.Entry<K, V>> comparingByValue() {
            return (left, right) -> Items.compare(left.getValue(), right.getValue(), null);
        }

        static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> order) {
            Objects.requireNonNull(order);
            return (left, right) -> order.compare(left.getKey(), right.getKey());
        }

        static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> order) {
            Objects.requireNonNull(order);
            return (left, right) -> order.compare(left.getValue(), right.getValue());
        }
    }
}
