package java.util;

import java.util.function.UnaryOperator;

@SuppressWarnings("serial")
class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E> {
    final List<E> list;

    @SuppressWarnings("unchecked")
    ReadOnlyList(List<? extends E> list) {
        super(list);
        this.list = (List<E>) list;
    }

    static <E> List<E> over(List<? extends E> list) {
        return list instanceof RandomAccess ? new Indexed<E>(list) : new ReadOnlyList<E>(list);
    }

    public E get(int index) {
        return list.get(index);
    }

    public int indexOf(Object item) {
        return list.indexOf(item);
    }

    public int lastIndexOf(Object item) {
        return list.lastIndexOf(item);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new ReadOnlyCursor.TwoWay<E>(list.listIterator(index));
    }

    public List<E> subList(int from, int to) {
        return over(list.subList(from, to));
    }

    public boolean equals(Object other) {
        return other == this || list.equals(other);
    }

    public int hashCode() {
        return list.hashCode();
    }

    public E set(int index, E item) {
        throw Items.readOnly();
    }

    public void add(int index, E item) {
        throw Items.readOnly();
    }

    public E remove(int index) {
        throw Items.readOnly();
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        throw Items.readOnly();
    }

    public void replaceAll(UnaryOperator<E> change) {
        throw Items.readOnly();
    }

    public void sort(Comparator<? super E> order) {
        throw Items.readOnly();
    }

    static final class Indexed<E> extends ReadOnlyList<E> implements RandomAccess {
        Indexed(List<? extends E> list) {
            super(list);
        }
    }
}
