package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import satsy.Searchable;
import satsy.stream.DoublePipeline;
import satsy.stream.Sources;

@Searchable
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    /** Keeps the numbers that pass a test. */
    DoubleStream filter(DoublePredicate test);

    /** Keeps the numbers before the first that fails a test. */
    DoubleStream takeWhile(DoublePredicate test);

    /** Drops the numbers before the first that fails a test. */
    DoubleStream dropWhile(DoublePredicate test);

    /** Runs an action on each number as it passes. */
    DoubleStream peek(DoubleConsumer action);

    /** Removes duplicates, keeping the first of each. */
    DoubleStream distinct();

    /** Sorts the numbers into ascending order. */
    DoubleStream sorted();

    /** Keeps only so many numbers from the start. */
    DoubleStream limit(long count);

    /** Drops so many numbers from the start. */
    DoubleStream skip(long count);

    /** Replaces each number with what a function makes of it. */
    DoubleStream map(DoubleUnaryOperator change);

    /** Turns each number into an object. */
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> change);

    /** Turns each number into an int. */
    IntStream mapToInt(DoubleToIntFunction change);

    /** Turns each number into a long. */
    LongStream mapToLong(DoubleToLongFunction change);

    /** Puts each number in a box. */
    Stream<Double> boxed();

    /** Replaces each number with the numbers of a stream. */
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> expand);

    /** Runs an action on each number. */
    void forEach(DoubleConsumer action);

    /** Runs an action on each number, in order. */
    void forEachOrdered(DoubleConsumer action);

    /** Tells whether some number passes a test. */
    boolean anyMatch(DoublePredicate test);

    /** Tells whether every number passes a test. */
    boolean allMatch(DoublePredicate test);

    /** Tells whether no number passes a test. */
    boolean noneMatch(DoublePredicate test);

    /** Counts the numbers. */
    long count();

    /** Adds up the numbers. */
    double sum();

    /** Finds the smallest number, the minimum. */
    OptionalDouble min();

    /** Finds the largest number, the maximum. */
    OptionalDouble max();

    /** Computes the arithmetic mean of the numbers. */
    OptionalDouble average();

    /** Computes the count, sum, minimum, mean and maximum at once. */
    DoubleSummaryStatistics summaryStatistics();

    /** Gives the first number, if any. */
    OptionalDouble findFirst();

    /** Gives some number, if any. */
    OptionalDouble findAny();

    /** Combines the numbers from left to right. */
    OptionalDouble reduce(DoubleBinaryOperator step);

    /** Combines the numbers from left to right, from a starting value. */
    double reduce(double start, DoubleBinaryOperator step);

    /** Adds the numbers to a new container. */
    <R> R collect(Supplier<R> newResult, ObjDoubleConsumer<R> add, BiConsumer<R, R> join);

    /** Gathers the numbers in an array. */
    double[] toArray();

    /** Goes through the numbers one at a time. */
    PrimitiveIterator.OfDouble iterator();

    /** Makes a stream of no numbers. */
    static DoubleStream empty() {
        return of(new double[0]);
    }

    /** Makes a stream of one number. */
    static DoubleStream of(double number) {
        return of(new double[] {number});
    }

    /** Makes a stream of the given numbers. */
    static DoubleStream of(double... numbers) {
        return Arrays.stream(numbers);
    }

    /** Makes an endless stream by applying a function again and again. */
    static DoubleStream iterate(double first, DoubleUnaryOperator step) {
        return iterate(first, number -> true, step);
    }

    /** Applies a function again and again while the numbers pass a test. */
    static DoubleStream iterate(double first, DoublePredicate goesOn, DoubleUnaryOperator step) {
        return new DoublePipeline(
                Sources.<Double>iterate(first, goesOn::test, step::applyAsDouble));
    }

    /** Makes an endless stream of what a function gives. */
    static DoubleStream generate(DoubleSupplier source) {
        return new DoublePipeline(Sources.<Double>generate(source::getAsDouble));
    }

    /** Joins two streams end to end. */
    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(Sources.<Double>concat(first, second));
    }
}
