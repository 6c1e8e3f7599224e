package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import satsy.Native;
import satsy.Orders;

@SuppressWarnings("serial")
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable,
        Serializable {
    private Chain<E> chain = new Chain<E>();
    private int changes;

    public ArrayDeque() {}

    public ArrayDeque(int capacity) {}

    public ArrayDeque(Collection<? extends E> items) {
        for (E item : items) {
            addLast(item);
        }
    }

    private void link(Chain.Link<E> next, E item) {
        chain.insertBefore(next, Objects.requireNonNull(item));
        changes++;
    }

    /** The item that was there, or null at the end of the chain. */
    private E unlink(Chain.Link<E> link) {
        if (link == chain.end) {
            return null;
        }
        changes++;
        return chain.remove(link);
    }

    public int size() {
        return chain.size;
    }

    public boolean isEmpty() {
        return chain.size == 0;
    }

    public void clear() {
        chain.clear();
        changes++;
    }

    public void addFirst(E item) {
        link(chain.end.next, item);
    }

    public void addLast(E item) {
        link(chain.end, item);
    }

    public boolean add(E item) {
        addLast(item);
        return true;
    }

    public boolean addAll(Collection<? extends E> items) {
        int before = chain.size;
        for (E item : items) {
            addLast(item);
        }
        return chain.size > before;
    }

    public boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    public boolean offerLast(E item) {
        addLast(item);
        return true;
    }

    public boolean offer(E item) {
        return offerLast(item);
    }

    public void push(E item) {
        addFirst(item);
    }

    public E pollFirst() {
        return unlink(chain.end.next);
    }

    public E pollLast() {
        return unlink(chain.end.previous);
    }

    public E poll() {
        return pollFirst();
    }

    public E removeFirst() {
        return Items.present(pollFirst());
    }

    public E removeLast() {
        return Items.present(pollLast());
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E peekFirst() {
        return chain.end.next.item;
    }

    public E peekLast() {
        return chain.end.previous.item;
    }

    public E peek() {
        return peekFirst();
    }

    public E getFirst() {
        return Items.present(chain.end.next.item);
    }

    public E getLast() {
        return Items.present(chain.end.previous.item);
    }

    public E element() {
        return getFirst();
    }

    public boolean remove(Object item) {
        return removeFirstOccurrence(item);
    }

    public boolean removeFirstOccurrence(Object item) {
        return unlink(chain.find(item, true)) != null;
    }

    public boolean removeLastOccurrence(Object item) {
        return unlink(chain.find(item, false)) != null;
    }

    public Iterator<E> iterator() {
        return new Cursor(true);
    }

    public Iterator<E> descendingIterator() {
        return new Cursor(false);
    }

    public void forEach(Consumer<? super E> action) {
        iterator().forEachRemaining(action);
    }

    public ArrayDeque<E> clone() {
        ArrayDeque<E> copy = Native.shallowCopy(this);
        copy.chain = chain.copy();
        return copy;
    }

    /** Whether the JVM notices a change behind an iterator depends on the layout of its array. */
    private final class Cursor implements Iterator<E> {
        private final boolean isForward;
        private Chain.Link<E> last = chain.end;
        private boolean canRemove;
        private int expectedChanges = changes;

        Cursor(boolean isForward) {
            this.isForward = isForward;
        }

        private Chain.Link<E> upcoming() {
            if (changes != expectedChanges) {
                throw Orders.changedInUse();
            }
            return isForward ? last.next : last.previous;
        }

        public boolean hasNext() {
            return upcoming() != chain.end;
        }

        public E next() {
            E item = Items.present(upcoming().item);
            last = upcoming();
            canRemove = true;
            return item;
        }

        public void remove() {
            if (!canRemove) {
                throw new IllegalStateException();
            }
            if (changes != expectedChanges) {
                throw Orders.changedInUse();
            }
            unlink(last);
            canRemove = false;
            expectedChanges = changes;
        }
    }
}
