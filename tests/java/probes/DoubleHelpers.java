package probes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** The streams, optionals, summaries and function types that java.util has for double. */
public class DoubleHelpers {
    private static double number(Dice dice) {
        return dice.flip() ? dice.between(0, 3) : dice.anyDouble();
    }

    private static DoubleStream any(Dice dice) {
        return DoubleStream.generate(() -> number(dice)).limit(dice.between(0, 6));
    }

    public static String sources(int seed) {
        Dice dice = new Dice(seed);
        double first = number(dice);
        double[] array = any(dice).toArray();
        return Transcript.of(
                () -> DoubleStream.iterate(first, number -> number * 3).limit(3).toArray(),
                () -> DoubleStream.iterate(1, number -> number < 9, number -> number * 2).toArray(),
                () -> DoubleStream.concat(DoubleStream.of(first), DoubleStream.of(array)).toArray(),
                () -> Arrays.stream(array).count() + DoubleStream.empty().count(),
                () -> Arrays.stream(array, dice.between(-1, 2), dice.between(0, 4)).toArray());
    }

    public static String stages(int seed) {
        Dice dice = new Dice(seed);
        List<Double> log = new ArrayList<>();
        return Transcript.of(
                () -> any(dice).filter(number -> number > 1).map(number -> -number).toArray(),
                () -> any(dice).takeWhile(number -> number > 0).peek(log::add).toArray(),
                () -> any(dice).dropWhile(number -> number > 0).skip(1).toArray(),
                () -> any(dice).distinct().sorted().toArray(),
                () -> any(dice).flatMap(number -> DoubleStream.of(number, 1)).boxed().toList(),
                () -> any(dice).mapToObj(number -> "#" + number).toList(),
                () -> any(dice).mapToInt(number -> (int) number).toArray(),
                () -> any(dice).mapToLong(number -> Math.round(number * 2.5)).toArray(),
                Script.act(() -> any(dice).forEach(log::add)),
                Script.act(() -> any(dice).forEachOrdered(log::add)),
                () -> log);
    }

    public static String ends(int seed) {
        Dice dice = new Dice(seed);
        List<Double> log = new ArrayList<>();
        DoubleConsumer note = log::add;
        return Transcript.of(
                () -> any(dice).sum(),
                () -> any(dice).min() + " " + any(dice).max() + any(dice).average(),
                () -> any(dice).findFirst() + " " + any(dice).findAny(),
                () -> any(dice).anyMatch(number -> number > 2),
                () -> any(dice).allMatch(number -> number > 0),
                () -> any(dice).noneMatch(number -> number < 0),
                () -> any(dice).reduce((left, right) -> left - right),
                () -> any(dice).reduce(1, (left, right) -> left * right),
                () -> any(dice).collect(ArrayList<Double>::new, List::add, List::addAll),
                () -> any(dice).iterator().nextDouble() + " " + any(dice).iterator().next(),
                () -> Script.drained(log, () -> any(dice).iterator().forEachRemaining(note)));
    }

    public static String summaries(int seed) {
        Dice dice = new Dice(seed);
        DoubleSummaryStatistics summary = any(dice).summaryStatistics();
        DoubleSummaryStatistics other = new DoubleSummaryStatistics();
        other.accept(number(dice));
        if (dice.flip()) {
            summary.combine(other);
        }
        return Transcript.values(summary.getCount(), summary.getSum(), summary.getMin(),
                summary.getMax(), summary.getAverage(), other.toString());
    }

    public static String optionals(int seed) {
        Dice dice = new Dice(seed);
        OptionalDouble held = dice.flip() ? OptionalDouble.of(number(dice))
                : OptionalDouble.empty();
        List<Double> log = new ArrayList<>();
        held.ifPresent(log::add);
        held.ifPresentOrElse(log::add, () -> log.add(null));
        return Transcript.of(
                () -> held.getAsDouble(),
                () -> held.isPresent() + " " + held.isEmpty() + held.hashCode() + held.toString(),
                () -> held.equals(OptionalDouble.of(0)) + " " + log,
                () -> held.stream().toArray(),
                () -> held.orElse(7) + " " + held.orElseGet(() -> 8),
                () -> held.orElseThrow(),
                () -> held.orElseThrow(IllegalStateException::new));
    }

    public static String functions(int seed) {
        double given = number(new Dice(seed));
        List<Double> log = new ArrayList<>();
        DoubleConsumer note = log::add;
        DoubleUnaryOperator twice = number -> 2 * number;
        DoublePredicate small = number -> number < 3;
        note.andThen(number -> log.add(-number)).accept(given);
        return Transcript.values(
                log,
                twice.andThen(number -> number + 1).applyAsDouble(given),
                twice.compose(number -> number + 1).applyAsDouble(given),
                DoubleUnaryOperator.identity().applyAsDouble(given),
                small.negate().test(given),
                small.and(number -> number > 0).test(given),
                small.or(number -> number > 99).test(given));
    }

    public static String ownIterator(int seed) {
        Iterator<?> numbers = new PrimitiveIterator.OfDouble() {
            public boolean hasNext() {
                return true;
            }

            public double nextDouble() {
                return seed;
            }
        };
        return "" + numbers.next();
    }
}
