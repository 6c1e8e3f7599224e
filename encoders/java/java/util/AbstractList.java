package java.util;

import satsy.Failures;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E item) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E item) {
        add(size(), item);
        return true;
    }

    public void add(int index, E item) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public int indexOf(Object item) {
        int index = 0;
        for (E member : this) {
            if (item == null ? member == null : item.equals(member)) {
                return index;
            }
            index++;
        }
        return -1;
    }

    public int lastIndexOf(Object item) {
        for (ListIterator<E> members = listIterator(size()); members.hasPrevious(); ) {
            E member = members.previous();
            if (item == null ? member == null : item.equals(member)) {
                return members.nextIndex();
            }
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    public boolean addAll(int index, Collection<? extends E> items) {
        Items.checkPosition(index, size());
        int next = index;
        for (E item : items) {
            add(next++, item);
        }
        return next != index;
    }

    public Iterator<E> iterator() {
        return new IndexCursor<E>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Items.checkPosition(index, size());
        return new IndexCursor<E>(this, index);
    }

    public List<E> subList(int from, int to) {
        if (from < 0 | to > size()) {
            throw Failures.index();
        }
        if (from > to) {
            throw Failures.argument();
        }
        return this instanceof RandomAccess ? new SubList.Indexed<E>(this, from, to)
                                            : new SubList<E>(this, from, to);
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> items = listIterator(from);
        for (int left = to - from; left > 0; left--) {
            items.next();
            items.remove();
        }
    }

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof List)) {
            return false;
        }
        Iterator<?> others = ((List<?>) other).iterator();
        for (E item : this) {
            if (!others.hasNext() || !Objects.equals(item, others.next())) {
                return false;
            }
        }
        return !others.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E item : this) {
            hash = 31 * hash + Objects.hashCode(item);
        }
        return hash;
    }
}
