package probes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The streams, optionals, summaries and function types that java.util has for int. */
public class IntHelpers {
    private static int number(Dice dice) {
        return dice.flip() ? dice.between(0, 3) : dice.anyInt();
    }

    private static IntStream any(Dice dice) {
        return IntStream.generate(() -> number(dice)).limit(dice.between(0, 6));
    }

    public static String sources(int seed) {
        Dice dice = new Dice(seed);
        int first = number(dice);
        int[] array = any(dice).toArray();
        return Transcript.of(
                () -> IntStream.range(first, first + dice.between(-1, 3)).limit(4).toArray(),
                () -> IntStream.rangeClosed(first, number(dice)).limit(4).toArray(),
                () -> IntStream.rangeClosed(first, first + 9).map(number -> 1 / (number - first))
                        .count(),
                () -> IntStream.iterate(first, number -> number * 3).limit(3).toArray(),
                () -> IntStream.iterate(1, number -> number < 9, number -> number * 2).toArray(),
                () -> IntStream.concat(IntStream.of(first), IntStream.of(array)).toArray(),
                () -> Arrays.stream(array).count() + IntStream.empty().count(),
                () -> Arrays.stream(array, dice.between(-1, 2), dice.between(0, 4)).toArray());
    }

    public static String stages(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> log = new ArrayList<>();
        return Transcript.of(
                () -> any(dice).filter(number -> number > 1).map(number -> -number).toArray(),
                () -> any(dice).takeWhile(number -> number > 0).peek(log::add).toArray(),
                () -> any(dice).dropWhile(number -> number > 0).skip(1).toArray(),
                () -> any(dice).distinct().sorted().toArray(),
                () -> any(dice).flatMap(number -> IntStream.of(number, 1)).boxed().toList(),
                () -> any(dice).mapToObj(number -> "#" + number).toList(),
                () -> any(dice).mapToLong(number -> Math.round(number * 2.5)).toArray(),
                () -> any(dice).mapToDouble(number -> number / 2.0).toArray(),
                () -> any(dice).asLongStream().toArray(),
                () -> any(dice).asDoubleStream().toArray(),
                Script.act(() -> any(dice).forEach(log::add)),
                Script.act(() -> any(dice).forEachOrdered(log::add)),
                () -> log);
    }

    public static String ends(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> log = new ArrayList<>();
        IntConsumer note = log::add;
        return Transcript.of(
                () -> any(dice).sum(),
                () -> any(dice).min() + " " + any(dice).max() + any(dice).average(),
                () -> any(dice).findFirst() + " " + any(dice).findAny(),
                () -> any(dice).anyMatch(number -> number > 2),
                () -> any(dice).allMatch(number -> number > 0),
                () -> any(dice).noneMatch(number -> number < 0),
                () -> any(dice).reduce((left, right) -> left - right),
                () -> any(dice).reduce(1, (left, right) -> left * right),
                () -> any(dice).collect(ArrayList<Integer>::new, List::add, List::addAll),
                () -> any(dice).iterator().nextInt() + " " + any(dice).iterator().next(),
                () -> Script.drained(log, () -> any(dice).iterator().forEachRemaining(note)));
    }

    public static String summaries(int seed) {
        Dice dice = new Dice(seed);
        IntSummaryStatistics summary = any(dice).summaryStatistics();
        IntSummaryStatistics other = new IntSummaryStatistics();
        other.accept(number(dice));
        if (dice.flip()) {
            summary.combine(other);
        }
        return Transcript.values(summary.getCount(), summary.getSum(), summary.getMin(),
                summary.getMax(), summary.getAverage(), other.toString());
    }

    public static String optionals(int seed) {
        Dice dice = new Dice(seed);
        OptionalInt held = dice.flip() ? OptionalInt.of(number(dice)) : OptionalInt.empty();
        List<Integer> log = new ArrayList<>();
        held.ifPresent(log::add);
        held.ifPresentOrElse(log::add, () -> log.add(null));
        return Transcript.of(
                () -> held.getAsInt(),
                () -> held.isPresent() + " " + held.isEmpty() + held.hashCode() + held.toString(),
                () -> held.equals(OptionalInt.of(0)) + " " + log,
                () -> held.stream().toArray(),
                () -> held.orElse(7) + " " + held.orElseGet(() -> 8),
                () -> held.orElseThrow(),
                () -> held.orElseThrow(IllegalStateException::new));
    }

    public static String functions(int seed) {
        int given = number(new Dice(seed));
        List<Integer> log = new ArrayList<>();
        IntConsumer note = log::add;
        IntUnaryOperator twice = number -> 2 * number;
        IntPredicate small = number -> number < 3;
        note.andThen(number -> log.add(-number)).accept(given);
        return Transcript.values(
                log,
                twice.andThen(number -> number + 1).applyAsInt(given),
                twice.compose(number -> number + 1).applyAsInt(given),
                IntUnaryOperator.identity().applyAsInt(given),
                small.negate().test(given),
                small.and(number -> number > 0).test(given),
                small.or(number -> number > 99).test(given));
    }

    public static String atomics(int seed) {
        Dice dice = new Dice(seed);
        AtomicInteger held = dice.flip() ? new AtomicInteger() : new AtomicInteger(number(dice));
        return Script.run(dice, held,
                () -> held.get() + " " + held.intValue() + held.longValue() + held.toString(),
                () -> Float.hashCode(held.floatValue()) + Double.hashCode(held.doubleValue()),
                () -> held.getAndSet(number(dice)),
                () -> held.compareAndSet(number(dice), 2),
                () -> held.getAndAdd(number(dice)) + " " + held.addAndGet(number(dice)),
                () -> held.getAndIncrement() + " " + held.incrementAndGet(),
                () -> held.getAndDecrement() + " " + held.decrementAndGet(),
                () -> held.getAndUpdate(old -> old * 2) + " " + held.updateAndGet(old -> old / 3),
                () -> held.getAndAccumulate(5, (old, given) -> old - given),
                () -> held.accumulateAndGet(5, Math::max),
                Script.act(() -> held.set(number(dice))));
    }

    public static String ownIterator(int seed) {
        Iterator<?> numbers = new PrimitiveIterator.OfInt() {
            public boolean hasNext() {
                return true;
            }

            public int nextInt() {
                return seed;
            }
        };
        return "" + numbers.next();
    }
}
