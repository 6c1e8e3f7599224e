package java.util;

import java.io.Serializable;
import satsy.Native;

@SuppressWarnings({"serial", "unchecked"})
public class LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, Cloneable,
        Serializable {
    private Chain<E> chain = new Chain<E>();

    public LinkedList() {}

    public LinkedList(Collection<? extends E> items) {
        addAll(items);
    }

    private void link(Chain.Link<E> next, E item) {
        chain.insertBefore(next, item);
        modCount++;
    }

    private E unlink(Chain.Link<E> link) {
        modCount++;
        return chain.remove(link);
    }

    private Chain.Link<E> existing(Chain.Link<E> link) {
        if (link == chain.end) {
            throw new NoSuchElementException();
        }
        return link;
    }

    private Chain.Link<E> at(int index) {
        Items.checkIndex(index, chain.size);
        return chain.at(index);
    }

    private Chain.Link<E> after(int position) {
        Items.checkPosition(position, chain.size);
        return chain.at(position);
    }

    private boolean removeFound(Chain.Link<E> link) {
        if (link != chain.end) {
            unlink(link);
        }
        return link != chain.end;
    }

    public int size() {
        return chain.size;
    }

    public boolean contains(Object item) {
        return indexOf(item) >= 0;
    }

    public E get(int index) {
        return at(index).item;
    }

    public E set(int index, E item) {
        Chain.Link<E> link = at(index);
        E old = link.item;
        link.item = item;
        return old;
    }

    public boolean add(E item) {
        link(chain.end, item);
        return true;
    }

    public void add(int index, E item) {
        link(after(index), item);
    }

    public boolean addAll(Collection<? extends E> items) {
        return addAll(chain.size, items);
    }

    public boolean addAll(int index, Collection<? extends E> items) {
        Chain.Link<E> next = after(index);
        Object[] added = items.toArray();
        for (Object item : added) {
            link(next, (E) item);
        }
        return added.length != 0;
    }

    public E remove(int index) {
        return unlink(at(index));
    }

    public boolean remove(Object item) {
        return removeFound(chain.find(item, true));
    }

    public boolean removeFirstOccurrence(Object item) {
        return remove(item);
    }

    public boolean removeLastOccurrence(Object item) {
        return removeFound(chain.find(item, false));
    }

    public void clear() {
        chain.clear();
        modCount++;
    }

    public void addFirst(E item) {
        link(chain.end.next, item);
    }

    public void addLast(E item) {
        link(chain.end, item);
    }

    public boolean offer(E item) {
        return add(item);
    }

    public boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    public boolean offerLast(E item) {
        addLast(item);
        return true;
    }

    public void push(E item) {
        addFirst(item);
    }

    public E getFirst() {
        return existing(chain.end.next).item;
    }

    public E getLast() {
        return existing(chain.end.previous).item;
    }

    public E element() {
        return getFirst();
    }

    public E peek() {
        return chain.end.next.item;
    }

    public E peekFirst() {
        return chain.end.next.item;
    }

    public E peekLast() {
        return chain.end.previous.item;
    }

    public E removeFirst() {
        return unlink(existing(chain.end.next));
    }

    public E removeLast() {
        return unlink(existing(chain.end.previous));
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E poll() {
        return chain.size == 0 ? null : unlink(chain.end.next);
    }

    public E pollFirst() {
        return chain.size == 0 ? null : unlink(chain.end.next);
    }

    public E pollLast() {
        return chain.size == 0 ? null : unlink(chain.end.previous);
    }

    public Iterator<E> iterator() {
        return listIterator();
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor(after(index), index);
    }

    public Iterator<E> descendingIterator() {
        Cursor cursor = new Cursor(chain.end, chain.size);
        return new Iterator<E>() {
            public boolean hasNext() {
                return cursor.hasPrevious();
            }

            public E next() {
                return cursor.previous();
            }

            public void remove() {
                cursor.remove();
            }
        };
    }

    public Object clone() {
        LinkedList<E> copy = Native.shallowCopy(this);
        copy.chain = chain.copy();
        return copy;
    }

    private final class Cursor implements ListIterator<E> {
        private Chain.Link<E> next;
        private Chain.Link<E> last;
        private int position;
        private int expectedChanges = modCount;

        Cursor(Chain.Link<E> next, int position) {
            this.next = next;
            this.position = position;
        }

        public boolean hasNext() {
            return position < chain.size;
        }

        public boolean hasPrevious() {
            return position > 0;
        }

        public int nextIndex() {
            return position;
        }

        public int previousIndex() {
            return position - 1;
        }

        public E next() {
            Items.checkUnchanged(modCount, expectedChanges);
            last = existing(next);
            next = last.next;
            position++;
            return last.item;
        }

        public E previous() {
            Items.checkUnchanged(modCount, expectedChanges);
            last = existing(next.previous);
            next = last;
            position--;
            return last.item;
        }

        public void remove() {
            Items.checkUnchanged(modCount, expectedChanges);
            if (last == null) {
                throw new IllegalStateException();
            }
            if (last == next) {
                next = last.next;
            } else {
                position--;
            }
            unlink(last);
            last = null;
            expectedChanges = modCount;
        }

        public void set(E item) {
            if (last == null) {
                throw new IllegalStateException();
            }
            Items.checkUnchanged(modCount, expectedChanges);
            last.item = item;
        }

        public void add(E item) {
            Items.checkUnchanged(modCount, expectedChanges);
            link(next, item);
            position++;
            last = null;
            expectedChanges = modCount;
        }
    }
}
