package probes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Types that are written nowhere, and on which the choice of a method depends. */
@SuppressWarnings("overloads")
public class LanguageInference {
    record Person(String name, int age) {}

    static String kind(Object value) { return "object"; }
    static String kind(CharSequence value) { return "sequence"; }
    static String kind(String value) { return "string"; }
    static String kind(Number value) { return "number"; }
    static String kind(Integer value) { return "box"; }
    static String kind(long value) { return "long"; }
    static String kind(char[] value) { return "chars"; }

    static <T> T same(T value) { return value; }
    static <T> T either(boolean isFirst, T first, T second) { return isFirst ? first : second; }
    static <T> T orMade(T value, Supplier<T> maker) { return value == null ? maker.get() : value; }
    static <T> String inside(T value) { return kind(value); }
    static <T extends Number> String bounded(T value) { return kind(value); }
    static String measure(ToIntFunction<String> function) { return "int"; }
    static String measure(Function<String, String> function) { return "text"; }

    static List<Person> people(int seed) {
        Dice dice = new Dice(seed);
        return IntStream.range(0, 5).mapToObj(i -> new Person("n" + dice.between(0, 120), dice.between(0, 3))).toList();
    }

    public static String resultsOfGenericMethods(int seed) {
        return kind(same("a")) + kind(same(1)) + kind(same(1L)) + kind(either(true, 1, 2.0))
                + kind(either(true, "a", new StringBuilder())) + kind(either(true, "a", 1))
                + inside("a") + bounded(1) + kind(LanguageInference.<Object>same("a"))
                + kind(same(same(same("a")))) + (same(3) / 2) + (same(3.0) / 2);
    }

    public static String wildcardsHandTheirBoundsToLambdas(int seed) {
        List<? extends Person> all = people(seed);
        Map<String, ? extends Number> numbers = Map.of("a", 1);
        StringBuilder out = new StringBuilder();
        numbers.forEach((key, value) -> out.append(kind(key)).append(kind(value)));
        all.forEach(one -> out.append(one.age()));
        List<?> anything = List.of("a");
        return out + kind(anything.get(0)) + all.stream().filter(one -> one.age() > 0).map(Person::name).toList();
    }

    public static String aLambdaWidensWhatAnArgumentSuggested(int seed) {
        ArrayList<String> none = null;
        List<String> made = new LinkedList<>(List.of("a"));
        return orMade(none, () -> made).get(0) + kind(orMade(1, () -> 2.5));
    }

    public static String lambdasAsTypeArguments(int seed) {
        List<Supplier<Integer>> all = List.of(() -> 1, () -> seed);
        Map<String, BiFunction<Integer, Integer, Integer>> table = Map.of("+", (a, b) -> a + b, "max", Math::max);
        Function<Integer, Function<Integer, Integer>> curried = a -> b -> a * b;
        return all.get(1).get() + " " + table.get("max").apply(seed, 3) + curried.apply(seed).apply(2);
    }

    public static String comparators(int seed) {
        List<Person> all = new ArrayList<>(people(seed));
        all.sort(Comparator.comparing(Person::age).reversed().thenComparing(one -> one.name().length()).thenComparing(Person::name));
        Person youngest = Collections.min(all, Comparator.comparingInt(one -> one.age()));
        all.sort(Comparator.comparing((Person one) -> one.name(), Comparator.reverseOrder()));
        return all + " " + youngest;
    }

    public static String collectors(int seed) {
        var byAge = people(seed).stream().collect(Collectors.groupingBy(Person::age, TreeMap::new, Collectors.mapping(one -> one.name().length(), Collectors.toList())));
        var counts = people(seed).stream().collect(Collectors.groupingBy(one -> one.age() % 2, Collectors.counting()));
        var names = people(seed).stream().map(Person::name).collect(Collectors.toCollection(TreeSet::new));
        String most = counts.entrySet().stream().sorted(Map.Entry.<Integer, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .map(entry -> entry.getKey() + "=" + entry.getValue() / 2).collect(Collectors.joining(","));
        return byAge.firstEntry().getValue().get(0) / 2 + kind(names.first()) + most;
    }

    public static String aSupplierNarrowsWhatTheTargetSuggested(int seed) {
        List<Integer> all = IntStream.range(0, 3).collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        Object text = "ab".chars().collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append);
        return all + " " + text;
    }

    public static String conditionalsBesideGenericCalls(int seed) {
        boolean is = seed % 2 == 0;
        Integer none = null;
        Object unpromoted = is ? same(1) : 2.0;
        Integer kept = is ? same(none) : 0;
        long widened = is ? same(1) : 2L;
        return unpromoted + " " + kept + widened + (is ? same(1) : 2.0) + List.of("a").indexOf(is ? same(none == null ? "a" : "b") : 'c');
    }

    public static String operandsThatChangeWhileTheyAreJoined(int seed) {
        StringBuilder text = new StringBuilder("a");
        List<Integer> list = new ArrayList<>();
        return "" + text + text.append("b") + list + list.add(seed) + list;
    }

    public static String streamsOfStreams(int seed) {
        int total = Stream.of("a b", "cc").flatMap(line -> Arrays.stream(line.split(" "))).reduce(0, (sum, word) -> sum + word.length(), Integer::sum);
        IntFunction<String[]> maker = String[]::new;
        String[] words = Stream.of(1, 2).map(String::valueOf).toArray(maker);
        return total + words[1] + Optional.of(seed).map(n -> n * 0.5).map(n -> kind(n) + n / 2).orElse("");
    }

    public static String theTargetDecidesTheClassOfASpreadArray(int seed) {
        List<Object> mixed = Arrays.asList("a", "b");
        mixed.set(0, seed);
        Map<String, List<Integer>> groups = new HashMap<>();
        groups.computeIfAbsent("k", key -> new ArrayList<>()).add(seed);
        groups.get("k").remove(Integer.valueOf(-1));
        return mixed + " " + groups;
    }

    public static String overloadsByWhatALambdaReturns(int seed) {
        return measure((String text) -> text.length()) + measure((String text) -> text.trim());
    }

    public static String anUnsupportedSideSpoilsOnlyItself(int seed) {
        long time = seed < 0 ? java.time.Instant.now().toEpochMilli() : seed * 1000;
        return seed < 0 ? java.util.UUID.randomUUID().toString() : "at " + time;
    }
}
