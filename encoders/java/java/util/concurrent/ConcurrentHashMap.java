package java.util.concurrent;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import satsy.Failures;
import satsy.ForwardingSet;
import satsy.LenientMap;

/** A hash table that refuses null. Its order is not modelled. */
@SuppressWarnings({"serial", "exports"})
public class ConcurrentHashMap<K, V> extends LenientMap<K, V> implements ConcurrentMap<K, V>,
        Serializable {
    private KeySetView<K, V> keys;

    public ConcurrentHashMap() {
        this(0);
    }

    public ConcurrentHashMap(int capacity) {
        this(capacity, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        super(new LinkedHashMap<K, V>(), false);
        if (capacity < 0 || !(loadFactor > 0) || threads <= 0) {
            throw Failures.argument();
        }
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public V get(Object key) {
        return super.get(Objects.requireNonNull(key));
    }

    public V put(K key, V value) {
        return super.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    public V remove(Object key) {
        return super.remove(Objects.requireNonNull(key));
    }

    public V putIfAbsent(K key, V value) {
        return super.putIfAbsent(key, Objects.requireNonNull(value));
    }

    public V replace(K key, V value) {
        return super.replace(key, Objects.requireNonNull(value));
    }

    public boolean replace(K key, V expected, V value) {
        return super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    public KeySetView<K, V> keySet() {
        if (keys == null) {
            keys = new KeySetView<K, V>(super.keySet());
        }
        return keys;
    }

    public native KeySetView<K, V> keySet(V filler);

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return newKeySet(0);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        Map<K, Boolean> map = new ConcurrentHashMap<K, Boolean>(capacity);
        return new KeySetView<K, Boolean>(Collections.newSetFromMap(map));
    }

    public static class KeySetView<K, V> extends ForwardingSet<K> {
        KeySetView(Set<K> keys) {
            super(keys);
        }
    }
}
