package java.util;

import java.util.function.UnaryOperator;
import satsy.ForwardingCollection;

@SuppressWarnings("serial")
class ForwardingList<E> extends ForwardingCollection<E> implements List<E> {
    final List<E> list;

    ForwardingList(List<E> list) {
        super(list);
        this.list = list;
    }

    static <E> List<E> of(List<E> list) {
        return list instanceof RandomAccess ? new Indexed<E>(list) : new ForwardingList<E>(list);
    }

    protected List<E> changeable() {
        return list;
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
        return list.listIterator(index);
    }

    public List<E> subList(int from, int to) {
        return of(list.subList(from, to));
    }

    public boolean equals(Object other) {
        return other == this || list.equals(other);
    }

    public int hashCode() {
        return list.hashCode();
    }

    public E set(int index, E item) {
        return changeable().set(index, item);
    }

    public void add(int index, E item) {
        changeable().add(index, item);
    }

    public E remove(int index) {
        return changeable().remove(index);
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        return changeable().addAll(index, others);
    }

    public void replaceAll(UnaryOperator<E> change) {
        changeable().replaceAll(change);
    }

    public void sort(Comparator<? super E> order) {
        changeable().sort(order);
    }

    private static final class Indexed<E> extends ForwardingList<E> implements RandomAccess {
        Indexed(List<E> list) {
            super(list);
        }
    }
}
