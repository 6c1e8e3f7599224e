package java.util.stream;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import satsy.Searchable;
import satsy.stream.ObjectPipeline;
import satsy.stream.Sources;

@Searchable
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    /** Keeps the items that pass a test. */
    Stream<T> filter(Predicate<? super T> test);

    /** Keeps the items before the first that fails a test. */
    Stream<T> takeWhile(Predicate<? super T> test);

    /** Drops the items before the first that fails a test. */
    Stream<T> dropWhile(Predicate<? super T> test);

    /** Runs an action on each item as it passes. */
    Stream<T> peek(Consumer<? super T> action);

    /** Removes duplicates, keeping the first of each. */
    Stream<T> distinct();

    /** Sorts the items into ascending order. */
    Stream<T> sorted();

    /** Sorts the items by a comparator. */
    Stream<T> sorted(Comparator<? super T> order);

    /** Keeps only so many items from the start. */
    Stream<T> limit(long count);

    /** Drops so many items from the start. */
    Stream<T> skip(long count);

    /** Replaces each item with what a function makes of it. */
    <R> Stream<R> map(Function<? super T, ? extends R> change);

    /** Turns each item into an int. */
    IntStream mapToInt(ToIntFunction<? super T> change);

    /** Turns each item into a long. */
    LongStream mapToLong(ToLongFunction<? super T> change);

    /** Turns each item into a double. */
    DoubleStream mapToDouble(ToDoubleFunction<? super T> change);

    /** Replaces each item with the items of a stream. */
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand);

    /** Replaces each item with a stream of ints. */
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand);

    /** Replaces each item with a stream of longs. */
    LongStream flatMapToLong(Function<? super T, ? extends LongStream> expand);

    /** Replaces each item with a stream of doubles. */
    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> expand);

    /** Runs an action on each item. */
    void forEach(Consumer<? super T> action);

    /** Runs an action on each item, in order. */
    void forEachOrdered(Consumer<? super T> action);

    /** Tells whether some item passes a test. */
    boolean anyMatch(Predicate<? super T> test);

    /** Tells whether every item passes a test. */
    boolean allMatch(Predicate<? super T> test);

    /** Tells whether no item passes a test. */
    boolean noneMatch(Predicate<? super T> test);

    /** Counts the items. */
    long count();

    /** Gives the first item, if any. */
    Optional<T> findFirst();

    /** Gives some item, if any. */
    Optional<T> findAny();

    /** Finds the smallest item by a comparator. */
    Optional<T> min(Comparator<? super T> order);

    /** Finds the largest item by a comparator. */
    Optional<T> max(Comparator<? super T> order);

    /** Combines the items from left to right. */
    Optional<T> reduce(BinaryOperator<T> step);

    /** Combines the items from left to right, from a starting value. */
    T reduce(T start, BinaryOperator<T> step);

    /** Combines the items into a value of another type. */
    <U> U reduce(U start, BiFunction<U, ? super T, U> step, BinaryOperator<U> join);

    /** Adds the items to a new container. */
    <R> R collect(Supplier<R> newResult, BiConsumer<R, ? super T> add, BiConsumer<R, R> join);

    /** Gathers the items with a collector. */
    <R, A> R collect(Collector<? super T, A, R> collector);

    /** Gathers the items in an array. */
    Object[] toArray();

    /** Gathers the items in an array of a chosen type. */
    <A> A[] toArray(IntFunction<A[]> newArray);

    /** Gathers the items in a list that cannot be changed. */
    List<T> toList();

    /** Makes a stream of no items. */
    static <T> Stream<T> empty() {
        return new ObjectPipeline<T>(Sources.<T>ofArray(new Object[0], 0, 0));
    }

    /** Makes a stream of one item. */
    static <T> Stream<T> of(T item) {
        return new ObjectPipeline<T>(Sources.<T>ofArray(new Object[] {item}, 0, 1));
    }

    /** Makes a stream of the given items. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    static <T> Stream<T> of(T... items) {
        return Arrays.stream(items);
    }

    /** Makes a stream of one item, or of none for null. */
    static <T> Stream<T> ofNullable(T item) {
        return item == null ? Stream.<T>empty() : Stream.<T>of(item);
    }

    /** Makes an endless stream by applying a function again and again. */
    static <T> Stream<T> iterate(T first, UnaryOperator<T> step) {
        return Stream.<T>iterate(first, item -> true, step);
    }

    /** Applies a function again and again while the items pass a test. */
    static <T> Stream<T> iterate(T first, Predicate<? super T> goesOn, UnaryOperator<T> step) {
        Objects.requireNonNull(goesOn);
        Objects.requireNonNull(step);
        return new ObjectPipeline<T>(Sources.<T>iterate(first, goesOn, step));
    }

    /** Makes an endless stream of what a function gives. */
    static <T> Stream<T> generate(Supplier<? extends T> source) {
        Objects.requireNonNull(source);
        return new ObjectPipeline<T>(Sources.<T>generate(source));
    }

    /** Joins two streams end to end. */
    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return new ObjectPipeline<T>(Sources.<T>concat(first, second));
    }
}
