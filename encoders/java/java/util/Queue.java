package java.util;

import satsy.Searchable;

@Searchable
public interface Queue<E> extends Collection<E> {
    /** Adds an item to the queue. */
    boolean offer(E item);

    /** Takes the next item, and throws if there is none. */
    E remove();

    /** Takes the next item, or null. */
    E poll();

    /** Looks at the next item, and throws if there is none. */
    E element();

    /** Looks at the next item, or null. */
    E peek();

    /** Adds an item to the queue, and throws if there is no room. */
    boolean add(E item);

    /** Removes the first occurrence of an item. */
    boolean remove(Object item);
}
