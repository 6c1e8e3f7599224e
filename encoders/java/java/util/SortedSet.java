package java.util;

import satsy.Searchable;

@Searchable
public interface SortedSet<E> extends Set<E> {
    /** Gives the comparator, or null for natural order. */
    Comparator<? super E> comparator();

    /** Gives the smallest item. */
    E first();

    /** Gives the largest item. */
    E last();

    /** Gives the items below a bound. */
    SortedSet<E> headSet(E to);

    /** Gives the items at or above a bound. */
    SortedSet<E> tailSet(E from);

    /** Gives the items from one bound up to, but not including, another. */
    SortedSet<E> subSet(E from, E to);
}
