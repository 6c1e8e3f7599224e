package java.util;

import satsy.Searchable;

@Searchable
public interface Set<E> extends Collection<E> {
    /** Counts the items. */
    int size();

    /** Tells whether there are no items. */
    boolean isEmpty();

    /** Tells whether an item is in the set. */
    boolean contains(Object item);

    /** Tells whether the given items are a subset of this set. */
    boolean containsAll(Collection<?> items);

    /** Adds an item unless it is already there. */
    boolean add(E item);

    /** Removes an item. */
    boolean remove(Object item);

    /** Makes this set its union with the given items. */
    boolean addAll(Collection<? extends E> items);

    /** Makes this set its difference from the given items. */
    boolean removeAll(Collection<?> items);

    /** Makes this set its intersection with the given items. */
    boolean retainAll(Collection<?> items);

    /** Removes all items. */
    void clear();

    /** Makes an empty set that cannot be changed. */
    static <E> Set<E> of() {
        return ImmutableSet.holding(new Object[0]);
    }

    /** Makes a set of one item that cannot be changed. */
    static <E> Set<E> of(E item) {
        return ImmutableSet.holding(new Object[] {item});
    }

    /** Makes a set of two different items that cannot be changed. */
    static <E> Set<E> of(E first, E second) {
        return ImmutableSet.holding(new Object[] {first, second});
    }

    /** Makes a set of three different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3});
    }

    /** Makes a set of four different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3, E e4) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3, e4});
    }

    /** Makes a set of five different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3, e4, e5});
    }

    /** Makes a set of six different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3, e4, e5, e6});
    }

    /** Makes a set of seven different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7});
    }

    /** Makes a set of eight different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8});
    }

    /** Makes a set of nine different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9});
    }

    /** Makes a set of ten different items that cannot be changed. */
    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ImmutableSet.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9, e10});
    }

    /** Makes a set of the given different items that cannot be changed. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> Set<E> of(E... items) {
        return ImmutableSet.holding(items);
    }

    /** Copies the distinct items of a collection into a set that cannot be changed. */
    @SuppressWarnings("unchecked")
    static <E> Set<E> copyOf(Collection<? extends E> items) {
        if (items instanceof ImmutableSet) {
            return (Set<E>) items;
        }
        return ImmutableSet.holding(new HashSet<E>(items).members());
    }
}
