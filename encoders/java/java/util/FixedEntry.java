package java.util;

class FixedEntry<K, V> extends Pairing<K, V> {
    FixedEntry(K key, V value) {
        super(key, value);
    }

    public V setValue(V value) {
        throw Items.readOnly();
    }
}
