package java.util;

import java.util.concurrent.ConcurrentHashMap;

@SuppressWarnings("serial")
public class Hashtable<K, V> extends ForwardingMap<K, V> implements Map<K, V>, Cloneable {
    public Hashtable() {
        this(0);
    }

    public Hashtable(int capacity) {
        this(capacity, 1);
    }

    public Hashtable(int capacity, float loadFactor) {
        super(new ConcurrentHashMap<K, V>(capacity, loadFactor));
    }

    public Hashtable(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public boolean remove(Object key, Object value) {
        return map.remove(key, Objects.requireNonNull(value));
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    public native Object clone();
}
