package java.util;

/** Puts nulls at one end. Without an order for the rest, they all count as equal. */
final class NullsOrder<T> implements Comparator<T> {
    private final int nullToItem;
    private final Comparator<T> order;

    @SuppressWarnings("unchecked")
    NullsOrder(int nullToItem, Comparator<? super T> order) {
        this.nullToItem = nullToItem;
        this.order = (Comparator<T>) order;
    }

    public int compare(T left, T right) {
        if (left == null) {
            return right == null ? 0 : nullToItem;
        }
        if (right == null) {
            return -nullToItem;
        }
        return order == null ? 0 : order.compare(left, right);
    }

    public Comparator<T> thenComparing(Comparator<? super T> next) {
        Objects.requireNonNull(next);
        if (order == null) {
            return new NullsOrder<T>(nullToItem, next);
        }
        return new NullsOrder<T>(nullToItem, order.thenComparing(next));
    }

    public Comparator<T> reversed() {
        return new NullsOrder<T>(-nullToItem, order == null ? null : order.reversed());
    }
}
