package java.util;

import satsy.Searchable;

@Searchable
public interface Deque<E> extends Queue<E> {
    /** Puts an item at the front. */
    void addFirst(E item);

    /** Puts an item at the back. */
    void addLast(E item);

    /** Puts an item at the front if there is room. */
    boolean offerFirst(E item);

    /** Puts an item at the back if there is room. */
    boolean offerLast(E item);

    /** Takes the first item, and throws if there is none. */
    E removeFirst();

    /** Takes the last item, and throws if there is none. */
    E removeLast();

    /** Takes the first item, or null. */
    E pollFirst();

    /** Takes the last item, or null. */
    E pollLast();

    /** Gives the first item, and throws if there is none. */
    E getFirst();

    /** Gives the last item, and throws if there is none. */
    E getLast();

    /** Gives the first item, or null. */
    E peekFirst();

    /** Gives the last item, or null. */
    E peekLast();

    /** Removes the first occurrence of an item. */
    boolean removeFirstOccurrence(Object item);

    /** Removes the last occurrence of an item. */
    boolean removeLastOccurrence(Object item);

    /** Puts an item on top of the stack, which is the front. */
    void push(E item);

    /** Takes the item on top of the stack, which is the front. */
    E pop();

    /** Goes through the items from back to front. */
    Iterator<E> descendingIterator();
}
