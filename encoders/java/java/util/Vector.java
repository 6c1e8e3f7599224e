package java.util;

import java.io.Serializable;
import satsy.Failures;

@SuppressWarnings({"serial", "unchecked"})
public class Vector<E> extends GrowingList<E> implements List<E>, Serializable {
    public Vector() {
        super(0);
    }

    public Vector(int capacity) {
        super(capacity);
    }

    public Vector(int capacity, int increment) {
        super(capacity);
    }

    public Vector(Collection<? extends E> items) {
        super(items);
    }

    IndexOutOfBoundsException outside() {
        return Failures.arrayIndex();
    }

    public void ensureCapacity(int capacity) {
        if (capacity > 0) {
            modCount++;
        }
    }

    public void trimToSize() {
        modCount++;
    }

    public void setSize(int size) {
        modCount++;
        if (size < 0) {
            throw Failures.arrayIndex();
        }
        items = Items.copy(Items.copy(items, this.size), size);
        this.size = size;
    }

    public E elementAt(int index) {
        return super.get(index);
    }

    public E firstElement() {
        if (size == 0) {
            throw new NoSuchElementException();
        }
        return (E) items[0];
    }

    public E lastElement() {
        if (size == 0) {
            throw new NoSuchElementException();
        }
        return (E) items[size - 1];
    }

    public void addElement(E item) {
        super.add(item);
    }

    public void insertElementAt(E item, int index) {
        super.add(index, item);
    }

    public void setElementAt(E item, int index) {
        super.set(index, item);
    }

    public void removeElementAt(int index) {
        super.remove(index);
    }

    public boolean remove(Object item) {
        return removeElement(item);
    }

    public boolean removeElement(Object item) {
        modCount++;
        return super.remove(item);
    }

    public void removeAllElements() {
        super.clear();
    }

    public int indexOf(Object item, int from) {
        return find(item, from);
    }

    public int lastIndexOf(Object item, int from) {
        if (from >= size) {
            throw Failures.index();
        }
        for (int i = from; i >= 0; i--) {
            if (item == null ? items[i] == null : item.equals(items[i])) {
                return i;
            }
        }
        return -1;
    }

    public void copyInto(Object[] target) {
        System.arraycopy(items, 0, target, 0, size);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int position;

            public boolean hasMoreElements() {
                return position < size;
            }

            public E nextElement() {
                if (position >= size) {
                    throw Items.missing();
                }
                return (E) items[position++];
            }
        };
    }
}
