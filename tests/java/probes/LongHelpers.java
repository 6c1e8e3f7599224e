package probes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** The streams, optionals, summaries and function types that java.util has for long. */
public class LongHelpers {
    private static long number(Dice dice) {
        return dice.flip() ? dice.between(0, 3) : dice.anyLong();
    }

    private static LongStream any(Dice dice) {
        return LongStream.generate(() -> number(dice)).limit(dice.between(0, 6));
    }

    public static String sources(int seed) {
        Dice dice = new Dice(seed);
        long first = number(dice);
        long[] array = any(dice).toArray();
        return Transcript.of(
                () -> LongStream.range(first, first + dice.between(-1, 3)).limit(4).toArray(),
                () -> LongStream.rangeClosed(first, number(dice)).limit(4).toArray(),
                () -> LongStream.rangeClosed(first, first + 9).map(number -> 1 / (number - first))
                        .count(),
                () -> LongStream.iterate(first, number -> number * 3).limit(3).toArray(),
                () -> LongStream.iterate(1, number -> number < 9, number -> number * 2).toArray(),
                () -> LongStream.concat(LongStream.of(first), LongStream.of(array)).toArray(),
                () -> Arrays.stream(array).count() + LongStream.empty().count(),
                () -> Arrays.stream(array, dice.between(-1, 2), dice.between(0, 4)).toArray());
    }

    public static String stages(int seed) {
        Dice dice = new Dice(seed);
        List<Long> log = new ArrayList<>();
        return Transcript.of(
                () -> any(dice).filter(number -> number > 1).map(number -> -number).toArray(),
                () -> any(dice).takeWhile(number -> number > 0).peek(log::add).toArray(),
                () -> any(dice).dropWhile(number -> number > 0).skip(1).toArray(),
                () -> any(dice).distinct().sorted().toArray(),
                () -> any(dice).flatMap(number -> LongStream.of(number, 1)).boxed().toList(),
                () -> any(dice).mapToObj(number -> "#" + number).toList(),
                () -> any(dice).mapToInt(number -> (int) number).toArray(),
                () -> any(dice).mapToDouble(number -> number % 99 / 2.0).toArray(),
                () -> Arrays.hashCode(any(dice).asDoubleStream().toArray()),
                Script.act(() -> any(dice).forEach(log::add)),
                Script.act(() -> any(dice).forEachOrdered(log::add)),
                () -> log);
    }

    public static String ends(int seed) {
        Dice dice = new Dice(seed);
        List<Long> log = new ArrayList<>();
        LongConsumer note = log::add;
        return Transcript.of(
                () -> any(dice).sum(),
                () -> any(dice).min() + " " + any(dice).max() + any(dice).average().hashCode(),
                () -> any(dice).findFirst() + " " + any(dice).findAny(),
                () -> any(dice).anyMatch(number -> number > 2),
                () -> any(dice).allMatch(number -> number > 0),
                () -> any(dice).noneMatch(number -> number < 0),
                () -> any(dice).reduce((left, right) -> left - right),
                () -> any(dice).reduce(1, (left, right) -> left * right),
                () -> any(dice).collect(ArrayList<Long>::new, List::add, List::addAll),
                () -> any(dice).iterator().nextLong() + " " + any(dice).iterator().next(),
                () -> Script.drained(log, () -> any(dice).iterator().forEachRemaining(note)));
    }

    public static String summaries(int seed) {
        Dice dice = new Dice(seed);
        LongSummaryStatistics summary = any(dice).summaryStatistics();
        LongSummaryStatistics other = new LongSummaryStatistics();
        other.accept(number(dice) % 9999);
        other.accept(seed);
        if (dice.flip()) {
            summary.combine(other);
        }
        return Transcript.values(summary.getCount(), summary.getSum(), summary.getMin(),
                summary.getMax(), Double.hashCode(summary.getAverage()), other.toString());
    }

    public static String optionals(int seed) {
        Dice dice = new Dice(seed);
        OptionalLong held = dice.flip() ? OptionalLong.of(number(dice)) : OptionalLong.empty();
        List<Long> log = new ArrayList<>();
        held.ifPresent(log::add);
        held.ifPresentOrElse(log::add, () -> log.add(null));
        return Transcript.of(
                () -> held.getAsLong(),
                () -> held.isPresent() + " " + held.isEmpty() + held.hashCode() + held.toString(),
                () -> held.equals(OptionalLong.of(0)) + " " + log,
                () -> held.stream().toArray(),
                () -> held.orElse(7) + " " + held.orElseGet(() -> 8),
                () -> held.orElseThrow(),
                () -> held.orElseThrow(IllegalStateException::new));
    }

    public static String functions(int seed) {
        long given = number(new Dice(seed));
        List<Long> log = new ArrayList<>();
        LongConsumer note = log::add;
        LongUnaryOperator twice = number -> 2 * number;
        LongPredicate small = number -> number < 3;
        note.andThen(number -> log.add(-number)).accept(given);
        return Transcript.values(
                log,
                twice.andThen(number -> number + 1).applyAsLong(given),
                twice.compose(number -> number + 1).applyAsLong(given),
                LongUnaryOperator.identity().applyAsLong(given),
                small.negate().test(given),
                small.and(number -> number > 0).test(given),
                small.or(number -> number > 99).test(given));
    }

    public static String atomics(int seed) {
        Dice dice = new Dice(seed);
        AtomicLong held = dice.flip() ? new AtomicLong() : new AtomicLong(number(dice));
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
        Iterator<?> numbers = new PrimitiveIterator.OfLong() {
            public boolean hasNext() {
                return true;
            }

            public long nextLong() {
                return seed;
            }
        };
        return "" + numbers.next();
    }
}
