package java.util;

import satsy.Searchable;

@Searchable
public interface NavigableMap<K, V> extends SortedMap<K, V> {
    /** Finds the entry with the largest key below a value, or null. */
    Map.Entry<K, V> lowerEntry(K key);

    /** Finds the entry with the largest key at or below a value, or null. */
    Map.Entry<K, V> floorEntry(K key);

    /** Finds the entry with the smallest key at or above a value, or null. */
    Map.Entry<K, V> ceilingEntry(K key);

    /** Finds the entry with the smallest key above a value, or null. */
    Map.Entry<K, V> higherEntry(K key);

    /** Finds the largest key below a value, or null. */
    K lowerKey(K key);

    /** Finds the largest key at or below a value, or null. */
    K floorKey(K key);

    /** Finds the smallest key at or above a value, or null. */
    K ceilingKey(K key);

    /** Finds the smallest key above a value, or null. */
    K higherKey(K key);

    /** Gives the entry with the smallest key, or null. */
    Map.Entry<K, V> firstEntry();

    /** Gives the entry with the largest key, or null. */
    Map.Entry<K, V> lastEntry();

    /** Takes the entry with the smallest key, or null. */
    Map.Entry<K, V> pollFirstEntry();

    /** Takes the entry with the largest key, or null. */
    Map.Entry<K, V> pollLastEntry();

    /** Gives the entries in descending order of their keys. */
    NavigableMap<K, V> descendingMap();

    /** Gives the keys in ascending order. */
    NavigableSet<K> navigableKeySet();

    /** Gives the keys in descending order. */
    NavigableSet<K> descendingKeySet();

    /** Gives the entries up to a key, with or without it. */
    NavigableMap<K, V> headMap(K to, boolean hasTo);

    /** Gives the entries from a key on, with or without it. */
    NavigableMap<K, V> tailMap(K from, boolean hasFrom);

    /** Gives the entries between two keys, with or without each. */
    NavigableMap<K, V> subMap(K from, boolean hasFrom, K to, boolean hasTo);
}
