package probes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collections and streams as everyday code uses them, leaving every type it can to inference. */
public class Idioms {
    private record Person(String name, int age, double height) {}

    private static List<String> words(int seed) {
        Dice dice = new Dice(seed);
        return Arrays.asList(Samples.joined(dice, 14, "a", "b", "Cc", " ", " ").split(" "));
    }

    private static List<Person> people(int seed) {
        return words(seed).stream().map(word -> new Person(word, word.length() * 7 % 5, 1.5))
                .toList();
    }

    public static String commonestWord(int seed) {
        return words(seed).stream()
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
    }

    public static String lettersSeenOnce(int seed) {
        return String.join("", words(seed)).chars()
                .mapToObj(unit -> (char) unit)
                .collect(Collectors.groupingBy(
                        unit -> unit, LinkedHashMap::new, Collectors.counting()))
                .entrySet().stream()
                .filter(entry -> entry.getValue() == 1)
                .map(entry -> String.valueOf(entry.getKey()))
                .collect(Collectors.joining());
    }

    public static String sortedByValue(int seed) {
        var lengths = new HashMap<String, Integer>();
        words(seed).forEach(word -> lengths.merge(word, word.length(), Integer::sum));
        var sorted = lengths.entrySet().stream()
                .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue,
                        (first, second) -> first, LinkedHashMap::new));
        return sorted + " " + (lengths.isEmpty() ? "" : Collections.max(
                lengths.entrySet(), Map.Entry.comparingByValue()).getKey().length());
    }

    public static String nestedGroups(int seed) {
        var groups = people(seed).stream().collect(Collectors.groupingBy(Person::age, TreeMap::new,
                Collectors.mapping(Person::name, Collectors.toCollection(TreeSet::new))));
        StringBuilder text = new StringBuilder();
        for (var entry : groups.entrySet()) {
            text.append(entry.getKey() + 1).append(entry.getValue().first().length());
        }
        return text.toString();
    }

    public static String oldestOfEachName(int seed) {
        Map<String, Integer> ages = people(seed).stream()
                .collect(Collectors.groupingBy(
                        Person::name,
                                Collectors.collectingAndThen(
                                Collectors.maxBy(Comparator.comparingInt(Person::age)),
                                        oldest -> oldest.get().age())));
        return ages.toString();
    }

    public static String chainedOrders(int seed) {
        List<Person> people = new ArrayList<>(people(seed));
        people.sort(Comparator.comparing(Person::age).thenComparing(Person::name,
                String.CASE_INSENSITIVE_ORDER).thenComparingDouble(Person::height).reversed());
        return people + " " + people.stream().mapToInt(Person::age).average().orElse(0);
    }

    public static String adjacency(int seed) {
        Map<Integer, List<int[]>> edges = new HashMap<>();
        int[] ends = new Dice(seed).ints(12);
        for (int i = 1; i < ends.length; i++) {
            edges.computeIfAbsent(ends[i - 1] & 3, from -> new ArrayList<>())
                    .add(new int[] {ends[i] & 3, i});
        }
        PriorityQueue<int[]> open = new PriorityQueue<>(Comparator.comparingInt(step -> step[1]));
        Map<Integer, Integer> distances = new TreeMap<>(Collections.reverseOrder());
        for (open.add(new int[2]); !open.isEmpty(); ) {
            int[] step = open.poll();
            if (distances.putIfAbsent(step[0], step[1]) == null) {
                for (int[] edge : edges.getOrDefault(step[0], Collections.emptyList())) {
                    open.offer(new int[] {edge[0], step[1] + edge[1]});
                }
            }
        }
        return distances.toString();
    }

    public static String arraysThroughStreams(int seed) {
        int[] numbers = new Dice(seed).ints(6);
        int[][] grid = IntStream.range(0, 3).mapToObj(row -> Arrays.stream(numbers)
                .map(number -> number * row).toArray()).toArray(int[][]::new);
        return Transcript.values(
                Arrays.stream(numbers).boxed().sorted(Comparator.reverseOrder())
                        .mapToInt(Integer::intValue).toArray(),
                Arrays.stream(grid).flatMapToInt(Arrays::stream).sum(),
                Arrays.stream(grid).map(int[]::clone).map(Arrays::toString)
                        .collect(Collectors.joining()),
                Arrays.stream(numbers).mapToObj(String::valueOf).toArray(String[]::new),
                Arrays.stream(numbers).mapToObj(Integer::toString).mapToInt(Integer::parseInt)
                        .max());
    }

    public static String textThroughStreams(int seed) {
        String text = String.join(" ", words(seed));
        return Transcript.values(
                text.chars().filter(Character::isLetter).map(Character::toUpperCase).collect(
                        StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append),
                Stream.of(text.split("")).map(String::toLowerCase).filter(
                        Predicate.not(String::isBlank)).reduce("", (left, right) -> right + left),
                words(seed).stream().max(String::compareTo).map(String::length).orElse(-1) + 1,
                Stream.of(words(seed), List.of("z")).flatMap(Collection::stream)
                        .filter(Objects::nonNull).filter(new HashSet<>()::add).count(),
                Stream.<Object>of(1, text).filter(String.class::isInstance).map(String.class::cast)
                        .mapToInt(String::length).sum());
    }

    public static String fibonacci(int seed) {
        return Stream.iterate(new long[] {0, 1}, pair -> new long[] {pair[1], pair[0] + pair[1]})
                .limit(seed % 30)
                .map(pair -> pair[0])
                .reduce(0L, Long::sum) / 2 + "";
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    public static String rawTypes(int seed) {
        List list = new ArrayList(words(seed));
        Collections.sort(list, new Comparator() {
            public int compare(Object left, Object right) {
                return ((String) right).compareTo((String) left);
            }
        });
        Map map = new Hashtable();
        for (Iterator items = list.iterator(); items.hasNext(); ) {
            map.put(items.next(), list);
        }
        return list + " " + map.size();
    }
}
