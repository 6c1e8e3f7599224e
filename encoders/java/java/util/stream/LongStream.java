package java.util.stream;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import satsy.Searchable;
import satsy.stream.LongPipeline;
import satsy.stream.Sources;

@Searchable
public interface LongStream extends BaseStream<Long, LongStream> {
    /** Keeps the numbers that pass a test. */
    LongStream filter(LongPredicate test);

    /** Keeps the numbers before the first that fails a test. */
    LongStream takeWhile(LongPredicate test);

    /** Drops the numbers before the first that fails a test. */
    LongStream dropWhile(LongPredicate test);

    /** Runs an action on each number as it passes. */
    LongStream peek(LongConsumer action);

    /** Removes duplicates, keeping the first of each. */
    LongStream distinct();

    /** Sorts the numbers into ascending order. */
    LongStream sorted();

    /** Keeps only so many numbers from the start. */
    LongStream limit(long count);

    /** Drops so many numbers from the start. */
    LongStream skip(long count);

    /** Replaces each number with what a function makes of it. */
    LongStream map(LongUnaryOperator change);

    /** Turns each number into an object. */
    <U> Stream<U> mapToObj(LongFunction<? extends U> change);

    /** Turns each number into an int. */
    IntStream mapToInt(LongToIntFunction change);

    /** Turns each number into a double. */
    DoubleStream mapToDouble(LongToDoubleFunction change);

    /** Widens the numbers to doubles. */
    DoubleStream asDoubleStream();

    /** Puts each number in a box. */
    Stream<Long> boxed();

    /** Replaces each number with the numbers of a stream. */
    LongStream flatMap(LongFunction<? extends LongStream> expand);

    /** Runs an action on each number. */
    void forEach(LongConsumer action);

    /** Runs an action on each number, in order. */
    void forEachOrdered(LongConsumer action);

    /** Tells whether some number passes a test. */
    boolean anyMatch(LongPredicate test);

    /** Tells whether every number passes a test. */
    boolean allMatch(LongPredicate test);

    /** Tells whether no number passes a test. */
    boolean noneMatch(LongPredicate test);

    /** Counts the numbers. */
    long count();

    /** Adds up the numbers. */
    long sum();

    /** Finds the smallest number, the minimum. */
    OptionalLong min();

    /** Finds the largest number, the maximum. */
    OptionalLong max();

    /** Computes the arithmetic mean of the numbers. */
    OptionalDouble average();

    /** Computes the count, sum, minimum, mean and maximum at once. */
    LongSummaryStatistics summaryStatistics();

    /** Gives the first number, if any. */
    OptionalLong findFirst();

    /** Gives some number, if any. */
    OptionalLong findAny();

    /** Combines the numbers from left to right. */
    OptionalLong reduce(LongBinaryOperator step);

    /** Combines the numbers from left to right, from a starting value. */
    long reduce(long start, LongBinaryOperator step);

    /** Adds the numbers to a new container. */
    <R> R collect(Supplier<R> newResult, ObjLongConsumer<R> add, BiConsumer<R, R> join);

    /** Gathers the numbers in an array. */
    long[] toArray();

    /** Goes through the numbers one at a time. */
    PrimitiveIterator.OfLong iterator();

    /** Makes a stream of no numbers. */
    static LongStream empty() {
        return of(new long[0]);
    }

    /** Makes a stream of one number. */
    static LongStream of(long number) {
        return of(new long[] {number});
    }

    /** Makes a stream of the given numbers. */
    static LongStream of(long... numbers) {
        return Arrays.stream(numbers);
    }

    /** Counts from one number up to, but not including, another. */
    static LongStream range(long from, long to) {
        return new LongPipeline(Sources.range(from, to, false));
    }

    /** Counts from one number up to and including another. */
    static LongStream rangeClosed(long from, long to) {
        return new LongPipeline(Sources.range(from, to, true));
    }

    /** Makes an endless stream by applying a function again and again. */
    static LongStream iterate(long first, LongUnaryOperator step) {
        return iterate(first, number -> true, step);
    }

    /** Applies a function again and again while the numbers pass a test. */
    static LongStream iterate(long first, LongPredicate goesOn, LongUnaryOperator step) {
        return new LongPipeline(Sources.<Long>iterate(first, goesOn::test, step::applyAsLong));
    }

    /** Makes an endless stream of what a function gives. */
    static LongStream generate(LongSupplier source) {
        return new LongPipeline(Sources.<Long>generate(source::getAsLong));
    }

    /** Joins two streams end to end. */
    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(Sources.<Long>concat(first, second));
    }
}
