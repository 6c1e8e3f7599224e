package java.util;

import satsy.Searchable;

@Searchable
public interface SortedMap<K, V> extends Map<K, V> {
    /** Gives the comparator of the keys, or null for natural order. */
    Comparator<? super K> comparator();

    /** Gives the smallest key. */
    K firstKey();

    /** Gives the largest key. */
    K lastKey();

    /** Gives the entries whose keys are below a bound. */
    SortedMap<K, V> headMap(K to);

    /** Gives the entries whose keys are at or above a bound. */
    SortedMap<K, V> tailMap(K from);

    /** Gives the entries from one key up to, but not including, another. */
    SortedMap<K, V> subMap(K from, K to);
}
