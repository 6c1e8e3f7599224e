package java.util;

import java.io.Serializable;
import satsy.Orders;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    // Each view is made once, as its identity shows: a view of values equals only itself.
    Set<K> keyView;
    Collection<V> valueView;

    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : Orders.any(entrySet())) {
            if (Objects.equals(value, entry.getValue())) {
                return true;
            }
        }
        return false;
    }

    public boolean containsKey(Object key) {
        return seek(entrySet().iterator(), key) != null;
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = seek(entrySet().iterator(), key);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        Map.Entry<K, V> entry = seek(entries, key);
        if (entry == null) {
            return null;
        }
        V value = entry.getValue();
        entries.remove();
        return value;
    }

    private Map.Entry<K, V> seek(Iterator<Map.Entry<K, V>> entries, Object key) {
        while (entries.hasNext()) {
            Map.Entry<K, V> entry = entries.next();
            if (Objects.equals(key, entry.getKey())) {
                return entry;
            }
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        if (keyView == null) {
            keyView = newKeySet();
        }
        return keyView;
    }

    Set<K> newKeySet() {
        return new MapViews.Keys<K, V>(this);
    }

    public Collection<V> values() {
        if (valueView == null) {
            valueView = newValues();
        }
        return valueView;
    }

    Collection<V> newValues() {
        return new MapViews.Values<K, V>(this);
    }

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof Map) || ((Map<?, ?>) other).size() != size()) {
            return false;
        }
        try {
            return isWithin((Map<?, ?>) other);
        } catch (ClassCastException | NullPointerException unfit) {
            return false;
        }
    }

    private boolean isWithin(Map<?, ?> other) {
        for (Map.Entry<K, V> entry : Orders.any(entrySet())) {
            if (!Items.maps(other, entry.getKey(), entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    public int hashCode() {
        int sum = 0;
        for (Map.Entry<K, V> entry : Orders.any(entrySet())) {
            sum += entry.hashCode();
        }
        return sum;
    }

    public String toString() {
        String text = "{";
        String separator = "";
        for (Map.Entry<K, V> entry : entrySet()) {
            text = text + separator + show(entry.getKey()) + "=" + show(entry.getValue());
            separator = ", ";
        }
        return text + "}";
    }

    protected native Object clone() throws CloneNotSupportedException;

    private String show(Object part) {
        return part == this ? "(this Map)" : String.valueOf(part);
    }

    @SuppressWarnings("serial")
    public static class SimpleEntry<K, V>
            extends Pairing<K, V> implements Map.Entry<K, V>, Serializable {
        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    @SuppressWarnings("serial")
    public static class SimpleImmutableEntry<K, V>
            extends FixedEntry<K, V> implements Map.Entry<K, V>, Serializable {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }
}
