package java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import satsy.Failures;
import satsy.Native;
import satsy.Orders;

/** A list in an array that grows as needed: all that ArrayList and Vector have in common. */
@SuppressWarnings("unchecked")
abstract class GrowingList<E> extends AbstractList<E> implements RandomAccess, Cloneable {
    Object[] items;
    int size;

    /** Capacity cannot be observed, so the one asked for is only checked. */
    GrowingList(int capacity) {
        if (capacity < 0) {
            throw Failures.argument();
        }
        items = new Object[4];
    }

    GrowingList(Collection<? extends E> source) {
        items = Items.of(source);
        size = items.length;
    }

    abstract IndexOutOfBoundsException outside();

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        if (index < 0 | index >= size) {
            throw outside();
        }
        return (E) items[index];
    }

    public E set(int index, E item) {
        if (index < 0 | index >= size) {
            throw outside();
        }
        E old = (E) items[index];
        items[index] = item;
        return old;
    }

    public boolean add(E item) {
        if (size == items.length) {
            items = Items.copy(items, 2 * size + 4);
        }
        items[size++] = item;
        modCount++;
        return true;
    }

    public void add(int index, E item) {
        open(index, 1);
        items[index] = item;
    }

    public boolean addAll(Collection<? extends E> source) {
        return insert(size, source.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> source) {
        return insert(index, source.toArray());
    }

    private boolean insert(int index, Object[] added) {
        open(index, added.length);
        Native.arrayCopy(added, 0, items, index, added.length);
        return added.length != 0;
    }

    private void open(int index, int count) {
        if (index < 0 | index > size) {
            throw outside();
        }
        if (size + count > items.length) {
            items = Items.copy(items, 2 * size + count);
        }
        Native.arrayCopy(items, index, items, index + count, size - index);
        size += count;
        modCount++;
    }

    public E remove(int index) {
        if (index < 0 | index >= size) {
            throw outside();
        }
        E old = (E) items[index];
        close(index, index + 1);
        return old;
    }

    public boolean remove(Object item) {
        int index = find(item, 0);
        if (index < 0) {
            return false;
        }
        close(index, index + 1);
        return true;
    }

    public void clear() {
        size = 0;
        modCount++;
    }

    protected void removeRange(int from, int to) {
        if (from < 0 | from > to | to > size) {
            throw Native.unsupported("removing a range that is not in the list");
        }
        close(from, to);
    }

    private void close(int from, int to) {
        Native.arrayCopy(items, to, items, from, size - to);
        size -= to - from;
        modCount++;
    }

    boolean removeMembers(Collection<?> others, boolean among) {
        Objects.requireNonNull(others);
        return removeIf(item -> others.contains(item) == among);
    }

    /** The test sees the whole list, as nothing is removed until every item has been tested. */
    public boolean removeIf(Predicate<? super E> test) {
        Objects.requireNonNull(test);
        int expectedChanges = modCount;
        Object[] kept = new Object[size];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            if (!test.test((E) items[i])) {
                kept[count++] = items[i];
            }
            if (modCount != expectedChanges) {
                throw Orders.changedInUse();
            }
        }
        if (count == size) {
            return false;
        }
        items = kept;
        size = count;
        modCount++;
        return true;
    }

    public boolean contains(Object item) {
        return indexOf(item) >= 0;
    }

    public int indexOf(Object item) {
        return find(item, 0);
    }

    int find(Object item, int from) {
        for (int i = from; i < size; i++) {
            if (item == null ? items[i] == null : item.equals(items[i])) {
                return i;
            }
        }
        return -1;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expectedChanges = modCount;
        for (int i = 0; i < size; i++) {
            action.accept((E) items[i]);
            Items.checkUnchanged(modCount, expectedChanges);
        }
    }

    public void replaceAll(UnaryOperator<E> change) {
        Objects.requireNonNull(change);
        int expectedChanges = modCount;
        for (int i = 0; i < size; i++) {
            items[i] = change.apply((E) items[i]);
            Items.checkUnchanged(modCount, expectedChanges);
        }
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expectedChanges = modCount;
        ObjectSort.sort(items, 0, size, order);
        Items.checkUnchanged(modCount, expectedChanges);
        modCount++;
    }

    public Object[] toArray() {
        return Items.copy(items, size);
    }

    public <T> T[] toArray(T[] target) {
        return Items.into(target, items, size);
    }

    public Iterator<E> iterator() {
        return new Cursor<E>(this);
    }

    public Object clone() {
        GrowingList<E> copy = Native.shallowCopy(this);
        copy.items = Items.copy(items, size);
        return copy;
    }

    /** Reads the array directly, as most loops over a list come through here. */
    private static final class Cursor<E> extends IndexCursor<E> {
        private final GrowingList<E> source;

        Cursor(GrowingList<E> source) {
            super(source, 0);
            this.source = source;
        }

        public boolean hasNext() {
            return position != source.size;
        }

        public E next() {
            if (source.modCount != expectedChanges) {
                throw new ConcurrentModificationException();
            }
            if (position >= source.size) {
                throw new NoSuchElementException();
            }
            last = position++;
            return (E) source.items[last];
        }
    }
}
