package java.util;

/** The order of {@code Comparable} items, and its reverse. */
@SuppressWarnings("unchecked")
final class NaturalOrder implements Comparator<Object> {
    private static final NaturalOrder ASCENDING = new NaturalOrder();
    private static final NaturalOrder DESCENDING = new NaturalOrder();

    static <T> Comparator<T> ascending() {
        return (Comparator<T>) ASCENDING;
    }

    static <T> Comparator<T> descending() {
        return (Comparator<T>) DESCENDING;
    }

    public int compare(Object left, Object right) {
        return this == ASCENDING ? ((Comparable<Object>) left).compareTo(right)
                                 : ((Comparable<Object>) right).compareTo(left);
    }

    public Comparator<Object> reversed() {
        return this == ASCENDING ? DESCENDING : ASCENDING;
    }
}
