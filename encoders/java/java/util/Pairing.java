package java.util;

/** A key and its value: the base of every entry, and of the nodes of every map. */
class Pairing<K, V> implements Map.Entry<K, V> {
    K key;
    V value;

    Pairing(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    public V setValue(V value) {
        V old = this.value;
        this.value = value;
        return old;
    }

    public boolean equals(Object other) {
        return Items.sameEntry(key, value, other);
    }

    public int hashCode() {
        return Objects.hashCode(key) ^ Objects.hashCode(value);
    }

    public String toString() {
        return key + "=" + value;
    }
}
