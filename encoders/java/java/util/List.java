package java.util;

import java.util.function.UnaryOperator;
import satsy.Searchable;

@Searchable
public interface List<E> extends Collection<E> {
    /** Counts the items. */
    int size();

    /** Tells whether there are no items. */
    boolean isEmpty();

    /** Tells whether an item is in the list. */
    boolean contains(Object item);

    /** Tells whether all of the given items are in the list. */
    boolean containsAll(Collection<?> items);

    /** Gives the item at an index. */
    E get(int index);

    /** Replaces the item at an index and gives the old one. */
    E set(int index, E item);

    /** Appends an item. */
    boolean add(E item);

    /** Inserts an item at an index. */
    void add(int index, E item);

    /** Appends all of the given items. */
    boolean addAll(Collection<? extends E> items);

    /** Inserts all of the given items at an index. */
    boolean addAll(int index, Collection<? extends E> items);

    /** Removes the item at an index and gives it. */
    E remove(int index);

    /** Removes the first occurrence of an item. */
    boolean remove(Object item);

    /** Removes every occurrence of the given items. */
    boolean removeAll(Collection<?> items);

    /** Keeps only the items that are among the given ones. */
    boolean retainAll(Collection<?> items);

    /** Removes all items. */
    void clear();

    /** Finds the index of the first occurrence of an item, or -1. */
    int indexOf(Object item);

    /** Finds the index of the last occurrence of an item, or -1. */
    int lastIndexOf(Object item);

    /** Gives the items from one index up to, but not including, another. */
    List<E> subList(int from, int to);

    /** Goes through the items in both directions, from the start. */
    ListIterator<E> listIterator();

    /** Goes through the items in both directions, from an index. */
    ListIterator<E> listIterator(int index);

    /** Replaces each item with what a function makes of it. */
    default void replaceAll(UnaryOperator<E> change) {
        Objects.requireNonNull(change);
        for (ListIterator<E> items = listIterator(); items.hasNext(); ) {
            items.set(change.apply(items.next()));
        }
    }

    /** Sorts the items by a comparator, keeping equal ones in order. */
    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        ObjectSort.sort(sorted, 0, sorted.length, order);
        Items.overwrite(this, sorted);
    }

    /** Makes an empty list that cannot be changed. */
    static <E> List<E> of() {
        return ImmutableList.holding(new Object[0]);
    }

    /** Makes a list of one item that cannot be changed. */
    static <E> List<E> of(E item) {
        return ImmutableList.holding(new Object[] {item});
    }

    /** Makes a list of two items that cannot be changed. */
    static <E> List<E> of(E first, E second) {
        return ImmutableList.holding(new Object[] {first, second});
    }

    /** Makes a list of three items that cannot be changed. */
    static <E> List<E> of(E first, E second, E third) {
        return ImmutableList.holding(new Object[] {first, second, third});
    }

    /** Makes a list of four items that cannot be changed. */
    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return ImmutableList.holding(new Object[] {e1, e2, e3, e4});
    }

    /** Makes a list of five items that cannot be changed. */
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return ImmutableList.holding(new Object[] {e1, e2, e3, e4, e5});
    }

    /** Makes a list of six items that cannot be changed. */
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ImmutableList.holding(new Object[] {e1, e2, e3, e4, e5, e6});
    }

    /** Makes a list of seven items that cannot be changed. */
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ImmutableList.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7});
    }

    /** Makes a list of eight items that cannot be changed. */
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ImmutableList.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8});
    }

    /** Makes a list of nine items that cannot be changed. */
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ImmutableList.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9});
    }

    /** Makes a list of ten items that cannot be changed. */
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ImmutableList.holding(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9, e10});
    }

    /** Makes a list of the given items that cannot be changed. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> List<E> of(E... items) {
        return ImmutableList.holding(Items.copy(items, items.length));
    }

    /** Copies a collection into a list that cannot be changed. */
    @SuppressWarnings("unchecked")
    static <E> List<E> copyOf(Collection<? extends E> items) {
        if (items instanceof ImmutableList) {
            return (List<E>) items;
        }
        return ImmutableList.holding(Items.of(items));
    }
}
