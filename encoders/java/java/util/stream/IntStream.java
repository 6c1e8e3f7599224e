package java.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import satsy.Searchable;
import satsy.stream.IntPipeline;
import satsy.stream.Sources;

@Searchable
public interface IntStream extends BaseStream<Integer, IntStream> {
    /** Keeps the numbers that pass a test. */
    IntStream filter(IntPredicate test);

    /** Keeps the numbers before the first that fails a test. */
    IntStream takeWhile(IntPredicate test);

    /** Drops the numbers before the first that fails a test. */
    IntStream dropWhile(IntPredicate test);

    /** Runs an action on each number as it passes. */
    IntStream peek(IntConsumer action);

    /** Removes duplicates, keeping the first of each. */
    IntStream distinct();

    /** Sorts the numbers into ascending order. */
    IntStream sorted();

    /** Keeps only so many numbers from the start. */
    IntStream limit(long count);

    /** Drops so many numbers from the start. */
    IntStream skip(long count);

    /** Replaces each number with what a function makes of it. */
    IntStream map(IntUnaryOperator change);

    /** Turns each number into an object. */
    <U> Stream<U> mapToObj(IntFunction<? extends U> change);

    /** Turns each number into a long. */
    LongStream mapToLong(IntToLongFunction change);

    /** Turns each number into a double. */
    DoubleStream mapToDouble(IntToDoubleFunction change);

    /** Widens the numbers to longs. */
    LongStream asLongStream();

    /** Widens the numbers to doubles. */
    DoubleStream asDoubleStream();

    /** Puts each number in a box. */
    Stream<Integer> boxed();

    /** Replaces each number with the numbers of a stream. */
    IntStream flatMap(IntFunction<? extends IntStream> expand);

    /** Runs an action on each number. */
    void forEach(IntConsumer action);

    /** Runs an action on each number, in order. */
    void forEachOrdered(IntConsumer action);

    /** Tells whether some number passes a test. */
    boolean anyMatch(IntPredicate test);

    /** Tells whether every number passes a test. */
    boolean allMatch(IntPredicate test);

    /** Tells whether no number passes a test. */
    boolean noneMatch(IntPredicate test);

    /** Counts the numbers. */
    long count();

    /** Adds up the numbers. */
    int sum();

    /** Finds the smallest number, the minimum. */
    OptionalInt min();

    /** Finds the largest number, the maximum. */
    OptionalInt max();

    /** Computes the arithmetic mean of the numbers. */
    OptionalDouble average();

    /** Computes the count, sum, minimum, mean and maximum at once. */
    IntSummaryStatistics summaryStatistics();

    /** Gives the first number, if any. */
    OptionalInt findFirst();

    /** Gives some number, if any. */
    OptionalInt findAny();

    /** Combines the numbers from left to right. */
    OptionalInt reduce(IntBinaryOperator step);

    /** Combines the numbers from left to right, from a starting value. */
    int reduce(int start, IntBinaryOperator step);

    /** Adds the numbers to a new container. */
    <R> R collect(Supplier<R> newResult, ObjIntConsumer<R> add, BiConsumer<R, R> join);

    /** Gathers the numbers in an array. */
    int[] toArray();

    /** Goes through the numbers one at a time. */
    PrimitiveIterator.OfInt iterator();

    /** Makes a stream of no numbers. */
    static IntStream empty() {
        return of(new int[0]);
    }

    /** Makes a stream of one number. */
    static IntStream of(int number) {
        return of(new int[] {number});
    }

    /** Makes a stream of the given numbers. */
    static IntStream of(int... numbers) {
        return Arrays.stream(numbers);
    }

    /** Counts from one number up to, but not including, another. */
    static IntStream range(int from, int to) {
        return new IntPipeline(Sources.range(from, to, false));
    }

    /** Counts from one number up to and including another. */
    static IntStream rangeClosed(int from, int to) {
        return new IntPipeline(Sources.range(from, to, true));
    }

    /** Makes an endless stream by applying a function again and again. */
    static IntStream iterate(int first, IntUnaryOperator step) {
        return iterate(first, number -> true, step);
    }

    /** Applies a function again and again while the numbers pass a test. */
    static IntStream iterate(int first, IntPredicate goesOn, IntUnaryOperator step) {
        return new IntPipeline(Sources.<Integer>iterate(first, goesOn::test, step::applyAsInt));
    }

    /** Makes an endless stream of what a function gives. */
    static IntStream generate(IntSupplier source) {
        return new IntPipeline(Sources.<Integer>generate(source::getAsInt));
    }

    /** Joins two streams end to end. */
    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(Sources.<Integer>concat(first, second));
    }
}
