package java.util;

import java.io.Serializable;

/** The list of fixed size that {@code Arrays.asList} lays over an array. */
@SuppressWarnings("serial")
final class ArrayView<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final E[] items;

    ArrayView(E[] items) {
        this.items = Objects.requireNonNull(items);
    }

    public int size() {
        return items.length;
    }

    public E get(int index) {
        return items[index];
    }

    public E set(int index, E item) {
        E old = items[index];
        items[index] = item;
        return old;
    }

    public Object[] toArray() {
        return Items.copy(items, items.length);
    }

    public <T> T[] toArray(T[] target) {
        return Items.into(target, items, items.length);
    }

    public void sort(Comparator<? super E> order) {
        ObjectSort.sort(items, 0, items.length, order);
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int position;

            public boolean hasNext() {
                return position < items.length;
            }

            public E next() {
                if (position == items.length) {
                    throw new NoSuchElementException();
                }
                return items[position++];
            }
        };
    }
}
