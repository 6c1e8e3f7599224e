package java.util;

import satsy.Searchable;

@Searchable
public interface NavigableSet<E> extends SortedSet<E> {
    /** Finds the largest item below a value, or null. */
    E lower(E item);

    /** Finds the largest item at or below a value, or null. */
    E floor(E item);

    /** Finds the smallest item at or above a value, or null. */
    E ceiling(E item);

    /** Finds the smallest item above a value, or null. */
    E higher(E item);

    /** Takes the smallest item, or null. */
    E pollFirst();

    /** Takes the largest item, or null. */
    E pollLast();

    /** Gives the items in descending order. */
    NavigableSet<E> descendingSet();

    /** Goes through the items in descending order. */
    Iterator<E> descendingIterator();

    /** Gives the items up to a bound, with or without it. */
    NavigableSet<E> headSet(E to, boolean hasTo);

    /** Gives the items from a bound on, with or without it. */
    NavigableSet<E> tailSet(E from, boolean hasFrom);

    /** Gives the items between two bounds, with or without each. */
    NavigableSet<E> subSet(E from, boolean hasFrom, E to, boolean hasTo);
}
