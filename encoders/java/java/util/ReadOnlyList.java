package java.util;

@SuppressWarnings({"serial", "unchecked"})
class ReadOnlyList<E> extends ForwardingList<E> {
    ReadOnlyList(List<? extends E> list) {
        super((List<E>) list);
    }

    static <E> List<E> over(List<? extends E> list) {
        return list instanceof RandomAccess ? new Indexed<E>(list) : new ReadOnlyList<E>(list);
    }

    protected List<E> changeable() {
        throw Items.readOnly();
    }

    public Iterator<E> iterator() {
        return new ReadOnlyCursor<E>(list.iterator());
    }

    public ListIterator<E> listIterator(int index) {
        return new ReadOnlyCursor.TwoWay<E>(list.listIterator(index));
    }

    public List<E> subList(int from, int to) {
        return over(list.subList(from, to));
    }

    private static final class Indexed<E> extends ReadOnlyList<E> implements RandomAccess {
        Indexed(List<? extends E> list) {
            super(list);
        }
    }
}
