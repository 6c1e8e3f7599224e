package probes;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The methods of Collectors. */
public class Collecting {
    private static Stream<String> words(Dice dice) {
        return Stream.generate(() -> Samples.joined(dice, 3, "a", "b", "Z"))
                .limit(dice.between(0, 7));
    }

    private static <R> Transcript.Call with(Dice dice, Collector<? super String, ?, R> collector) {
        return () -> words(dice).collect(collector);
    }

    public static String containers(int seed) {
        Dice dice = new Dice(seed);
        return Transcript.of(
                with(dice, Collectors.toList()),
                with(dice, Collectors.toSet()),
                () -> words(dice).collect(Collectors.toCollection(TreeSet::new)),
                () -> words(dice).collect(Collectors.toUnmodifiableList()).contains(null),
                () -> words(dice).collect(Collectors.toUnmodifiableSet()).hashCode(),
                with(dice, Collectors.joining()),
                with(dice, Collectors.joining(", ")),
                with(dice, Collectors.joining("-", "<", ">")));
    }

    public static String figures(int seed) {
        Dice dice = new Dice(seed);
        ToDoubleFunction<String> share = word -> word.hashCode() / 10.0;
        return Transcript.of(
                with(dice, Collectors.counting()),
                with(dice, Collectors.summingInt(word -> word.hashCode() << 20)),
                with(dice, Collectors.summingLong(String::hashCode)),
                with(dice, Collectors.summingDouble(share)),
                with(dice, Collectors.averagingInt(String::length)),
                with(dice, Collectors.averagingLong(String::hashCode)),
                with(dice, Collectors.averagingDouble(share)),
                with(dice, Collectors.summarizingInt(String::length)),
                with(dice, Collectors.summarizingLong(String::hashCode)),
                with(dice, Collectors.summarizingDouble(share)),
                with(dice, Collectors.minBy(Comparator.comparing(String::length))),
                with(dice, Collectors.maxBy(Comparator.comparing(String::length))),
                with(dice, Collectors.reducing(String::concat)),
                with(dice, Collectors.reducing("!", String::concat)),
                with(dice, Collectors.reducing(0, String::length, Integer::sum)));
    }

    public static String maps(int seed) {
        Dice dice = new Dice(seed);
        Function<String, Integer> length = String::length;
        Function<String, String> same = Function.identity();
        Collector<String, ?, Map<Boolean, List<String>>> parts =
                Collectors.partitioningBy(String::isBlank);
        return Transcript.of(
                with(dice, Collectors.groupingBy(same)),
                with(dice, Collectors.groupingBy(length, Collectors.counting())),
                with(dice, Collectors.groupingBy(length, TreeMap::new, Collectors.joining("+"))),
                with(dice, Collectors.groupingBy(word -> word.isEmpty() ? null : 1)),
                with(dice, Collectors.partitioningBy(String::isEmpty)),
                with(dice, Collectors.partitioningBy(String::isEmpty, Collectors.counting())),
                () -> words(dice).collect(parts).put(true, null),
                with(dice, Collectors.toMap(same, length)),
                with(dice, Collectors.toMap(length, same, String::concat)),
                with(dice, Collectors.toMap(same, length, Integer::sum, LinkedHashMap::new)),
                () -> words(dice).collect(Collectors.toUnmodifiableMap(same, length)).get("a"),
                () -> words(dice).collect(
                        Collectors.toUnmodifiableMap(length, same, String::concat)).get(1));
    }

    public static String combinations(int seed) {
        Dice dice = new Dice(seed);
        Collector<String, ?, List<String>> list = Collectors.toList();
        return Transcript.of(
                with(dice, Collectors.mapping(String::length, Collectors.toSet())),
                with(dice, Collectors.filtering(word -> word.contains("a"), list)),
                with(dice, Collectors.flatMapping(word -> Stream.of(word, "-"), list)),
                with(dice, Collectors.collectingAndThen(list, List::size)),
                with(dice, Collectors.teeing(
                        list, Collectors.counting(), (all, count) -> count + " " + all)));
    }
}
