package java.util;

final class ReversedOrder<T> implements Comparator<T> {
    private final Comparator<T> order;

    ReversedOrder(Comparator<T> order) {
        this.order = order;
    }

    public int compare(T left, T right) {
        return order.compare(right, left);
    }

    public Comparator<T> reversed() {
        return order;
    }

    public boolean equals(Object other) {
        return other instanceof ReversedOrder && order.equals(((ReversedOrder<?>) other).order);
    }

    public native int hashCode();
}
