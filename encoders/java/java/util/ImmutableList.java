package java.util;

/** What {@code List.of} makes: it holds no null, and cannot even be asked about one. */
@SuppressWarnings("serial")
final class ImmutableList<E> extends ReadOnlyList<E> implements RandomAccess {
    private static final List<Object> EMPTY =
            new ImmutableList<Object>(new ArrayView<Object>(new Object[0]));

    private ImmutableList(List<E> list) {
        super(list);
    }

    /** Takes over the array. The JVM's exception for a bad index depends on the size, as here. */
    @SuppressWarnings("unchecked")
    static <E> List<E> holding(Object[] items) {
        if (items.length == 0) {
            return (List<E>) EMPTY;
        }
        for (Object item : items) {
            Objects.requireNonNull(item);
        }
        List<E> list = new ArrayView<E>((E[]) items);
        if (items.length == 1 || items.length == 2) {
            list = new ArrayList<E>(list);
        }
        return new ImmutableList<E>(list);
    }

    public boolean contains(Object item) {
        return indexOf(item) >= 0;
    }

    public int indexOf(Object item) {
        return list.indexOf(Objects.requireNonNull(item));
    }

    public int lastIndexOf(Object item) {
        return list.lastIndexOf(Objects.requireNonNull(item));
    }

    public List<E> subList(int from, int to) {
        return new ImmutableList<E>(list.subList(from, to));
    }
}
