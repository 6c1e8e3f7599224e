package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public interface Comparator<T> {
    int compare(T left, T right);

    default Comparator<T> reversed() {
        return Collections.reverseOrder(this);
    }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        Objects.requireNonNull(next);
        return (left, right) -> {
            int first = compare(left, right);
            return first != 0 ? first : next.compare(left, right);
        };
    }

    default <U> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key, Comparator<? super U> order) {
        Comparator<T> next = comparing(key, order);
        return thenComparing(next);
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key) {
        Comparator<T> next = comparing(key);
        return thenComparing(next);
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        Comparator<T> next = comparingInt(key);
        return thenComparing(next);
    }

    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        Comparator<T> next = comparingLong(key);
        return thenComparing(next);
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        Comparator<T> next = comparingDouble(key);
        return thenComparing(next);
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return NaturalOrder.ascending();
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return NaturalOrder.descending();
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return new NullsOrder<T>(-1, order);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return new NullsOrder<T>(1, order);
    }

    static <T, U> Comparator<T> comparing(
            Function<? super T, ? extends U> key, Comparator<? super U> order) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(order);
        return (left, right) -> order.compare(key.apply(left), key.apply(right));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(
            Function<? super T, ? extends U> key) {
        Objects.requireNonNull(key);
        return (left, right) -> Items.compare(key.apply(left), key.apply(right), null);
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (left, right) -> Integer.compare(key.applyAsInt(left), key.applyAsInt(right));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (left, right) -> Long.compare(key.applyAsLong(left), key.applyAsLong(right));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (left, right) -> Double.compare(key.applyAsDouble(left), key.applyAsDouble(right));
    }
}
