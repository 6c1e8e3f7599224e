package probes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Streams of objects, and the order in which their stages run. */
public class Streams {
    private static Stream<Integer> source(Dice dice) {
        List<Integer> items = Script.numbers(dice, 8);
        switch (dice.between(0, 5)) {
            case 0:
                return new TreeSet<>(items).stream();
            case 1:
                return Stream.of(items.toArray(new Integer[0]));
            case 2:
                return Stream.iterate(1, item -> item * 2 % 7).limit(items.size());
            case 3:
                return Stream.concat(items.stream(), Stream.ofNullable(Script.item(dice)));
            default:
                return items.stream();
        }
    }

    private static Stream<Integer> staged(Dice dice, Stream<Integer> stream) {
        int bound = dice.between(0, 6);
        switch (dice.between(0, 9)) {
            case 0:
                return stream.filter(item -> item % 2 == 0);
            case 1:
                return stream.map(item -> 30 / (item - bound));
            case 2:
                return stream.flatMap(item -> item > bound ? Stream.of(item, bound) : null);
            case 3:
                return stream.distinct();
            case 4:
                return stream.sorted();
            case 5:
                return stream.sorted(Comparator.comparingInt(item -> item / 3));
            case 6:
                return stream.limit(bound);
            case 7:
                return stream.skip(bound / 2);
            case 8:
                return stream.takeWhile(item -> item < 3 * bound);
            default:
                return stream.dropWhile(item -> item > bound);
        }
    }

    /** Logs each item at each stage. */
    private static Stream<Integer> pipeline(Dice dice, List<String> log) {
        Stream<Integer> stream = source(dice);
        for (int left = dice.between(0, 3); left > 0; left--) {
            int stage = left;
            stream = staged(dice, stream.peek(item -> log.add(stage + ":" + item)));
        }
        return stream;
    }

    public static String stagesAndEnds(int seed) {
        Dice dice = new Dice(seed);
        List<String> log = new ArrayList<>();
        Supplier<Stream<Integer>> any = () -> pipeline(dice, log);
        Comparator<Integer> order = Comparator.comparingInt(item -> item / 3);
        return Transcript.of(
                () -> any.get().toList(),
                () -> any.get().toArray(),
                () -> any.get().toArray(Integer[]::new),
                () -> any.get().count(),
                () -> any.get().findFirst(),
                () -> any.get().findAny(),
                () -> any.get().anyMatch(item -> item > 9),
                () -> any.get().allMatch(item -> item > 0),
                () -> any.get().noneMatch(item -> item < 0),
                () -> any.get().min(order),
                () -> any.get().max(order),
                () -> any.get().reduce((left, right) -> left - right),
                () -> any.get().reduce(1, Integer::sum),
                () -> any.get().reduce("", (text, item) -> text + item, String::concat),
                () -> any.get().collect(ArrayList<Integer>::new, List::add, List::addAll),
                Script.act(() -> any.get().forEach(item -> log.add("=" + item))),
                Script.act(() -> any.get().forEachOrdered(item -> log.add("=" + item))),
                () -> log);
    }

    public static String conversions(int seed) {
        Dice dice = new Dice(seed);
        return Transcript.of(
                () -> source(dice).mapToInt(item -> item).toArray(),
                () -> source(dice).mapToLong(item -> item).toArray(),
                () -> source(dice).mapToDouble(item -> item).toArray(),
                () -> source(dice).flatMapToInt(item -> IntStream.range(17, item)).toArray(),
                () -> source(dice).flatMapToLong(item -> LongStream.of(item, 1)).toArray(),
                () -> source(dice).flatMapToDouble(item -> DoubleStream.of(item)).toArray(),
                () -> Script.thin(dice, source(dice).iterator()),
                () -> Stream.generate(dice::flip).limit(dice.between(-1, 4)).toList(),
                () -> Stream.iterate("", text -> text.length() < 3, text -> text + "a").toList(),
                () -> Stream.concat(Stream.empty(), Stream.of("a")).sequential().isParallel());
    }

    public static String usedTwice(int seed) {
        Stream<Integer> stream = source(new Dice(seed));
        if (seed % 3 == 0) {
            stream.close();
        }
        if (seed % 3 == 1) {
            stream.skip(seed % 2);
        }
        return Transcript.of(stream::count, stream::count);
    }

    public static String sourceChangesOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> list = Script.numbers(dice, 5);
        Stream<Integer> stream = list.stream();
        list.add(3);
        Stream<Integer> meddling = stream.filter(item -> item > 12 && list.remove(item));
        return "" + (dice.flip() ? meddling.findFirst() : meddling.toList());
    }

    private static final class Backwards implements Collector<Integer, List<Integer>, String> {
        public Supplier<List<Integer>> supplier() {
            return ArrayList::new;
        }

        public BiConsumer<List<Integer>, Integer> accumulator() {
            return (list, item) -> list.add(0, item);
        }

        public BinaryOperator<List<Integer>> combiner() {
            return (left, right) -> left;
        }

        public Function<List<Integer>, String> finisher() {
            return list -> "<" + list + ">";
        }

        public Set<Collector.Characteristics> characteristics() {
            return Set.of();
        }
    }

    public static String ownCollectors(int seed) {
        Dice dice = new Dice(seed);
        Collector<Integer, StringBuilder, StringBuilder> open = Collector.of(
                StringBuilder::new, StringBuilder::append, StringBuilder::append);
        Collector<Integer, StringBuilder, Integer> measured = Collector.of(
                open.supplier(), open.accumulator(), (left, right) -> left, StringBuilder::length);
        return Transcript.of(
                () -> source(dice).collect(new Backwards()),
                () -> source(dice).collect(open),
                () -> source(dice).collect(measured));
    }
}
