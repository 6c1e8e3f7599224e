package probes;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Every kind of map, through the methods of Map. */
public class Maps {
    /** Keys that collide in tables of many sizes, but too seldom to make a chain a tree. */
    private static Integer key(Dice dice) {
        if (dice.between(0, 30) == 0) {
            return null;
        }
        return dice.between(-3, 6) + 16 * dice.between(0, 2)
                + (dice.between(0, 9) == 0 ? 65536 : 0);
    }

    private static Map<Integer, Integer> entries(Dice dice, int most) {
        Map<Integer, Integer> map = new LinkedHashMap<>();
        for (int number : dice.ints(most)) {
            map.put(number * 2, number);
        }
        return map;
    }

    private static Map<Integer, Integer> hashed(Dice dice) {
        switch (dice.between(0, 4)) {
            case 0:
                return new HashMap<>(dice.between(0, 9));
            case 1:
                return new HashMap<>(dice.between(0, 9), dice.between(1, 6) / 4f);
            case 2:
                return new HashMap<>(entries(dice, 20));
            case 3:
                return Collections.synchronizedMap(new HashMap<>());
            default:
                return new HashMap<>();
        }
    }

    private static Map<Integer, Integer> linked(Dice dice) {
        switch (dice.between(0, 3)) {
            case 0:
                return dice.flip() ? new LinkedHashMap<>(2) : new LinkedHashMap<>(2, 2f);
            case 1:
                return new LinkedHashMap<>(entries(dice, 9));
            case 2:
                return new Cache();
            default:
                return new LinkedHashMap<>(4, 0.75f, true);
        }
    }

    private static Map<Integer, Integer> sorted(Dice dice) {
        TreeMap<Integer, Integer> map = new TreeMap<>(entries(dice, 12));
        return dice.flip() ? map : dice.flip() ? map.descendingMap() : map.subMap(-2, 30);
    }

    private static Map<Integer, Integer> fixed(Dice dice) {
        switch (dice.between(0, 4)) {
            case 0:
                return Collections.emptyMap();
            case 1:
                return Collections.singletonMap(2, 3);
            case 2:
                return Map.of(2, 3);
            default:
                return Collections.unmodifiableMap(entries(dice, 9));
        }
    }

    @SuppressWarnings("serial")
    private static final class Cache extends LinkedHashMap<Integer, Integer> {
        Cache() {
            super(4, 0.75f, true);
        }

        protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
            return size() > 4;
        }
    }

    /** Has only what AbstractMap demands, so that the defaults of Map are used. */
    private static final class Plain extends AbstractMap<Integer, Integer> {
        private final Map<Integer, Integer> map = new LinkedHashMap<>();

        public Set<Map.Entry<Integer, Integer>> entrySet() {
            return map.entrySet();
        }

        public Integer put(Integer key, Integer value) {
            return map.put(key, value);
        }
    }

    /** Never goes through the map, so its order does not matter. */
    private static String byKey(Dice dice, Map<Integer, Integer> map, Object shown) {
        return Script.run(dice, shown,
                () -> map.put(key(dice), Script.item(dice)),
                () -> map.put(key(dice), 1),
                () -> map.get(key(dice)),
                () -> map.getOrDefault(key(dice), -7),
                () -> map.containsKey(key(dice)) + " " + map.containsValue(Script.item(dice)),
                () -> map.putIfAbsent(key(dice), Script.item(dice)),
                () -> map.remove(key(dice)),
                () -> map.remove(key(dice), 1),
                () -> map.replace(key(dice), Script.item(dice)),
                () -> map.replace(key(dice), 1, 2),
                () -> map.computeIfAbsent(key(dice), key -> Script.item(dice)),
                () -> map.computeIfPresent(key(dice), (key, old) -> old > 1 ? null : key),
                () -> map.compute(key(dice), (key, old) -> old == null ? Script.item(dice) : null),
                () -> map.merge(key(dice), 1, (old, one) -> old > 3 ? null : old + one),
                () -> map.size() + " " + map.isEmpty(),
                Script.act(() -> map.putAll(entries(dice, 7))));
    }

    private static String inOrder(Dice dice, Map<Integer, Integer> map) {
        List<Object> seen = new ArrayList<>();
        return Script.run(dice, map,
                Script.act(() -> map.putAll(entries(dice, 12))),
                () -> map.keySet() + " " + map.values() + " " + map.entrySet(),
                () -> map.hashCode() + " " + map.keySet().hashCode(),
                () -> map.equals(new HashMap<>(map)) + " " + map.equals(Map.of(2, 3)),
                () -> map.keySet().remove(key(dice)),
                () -> map.keySet().contains(key(dice)),
                () -> map.values().remove(Script.item(dice)),
                () -> map.values().contains(Script.item(dice)),
                () -> map.entrySet().contains(Map.entry(2, 1)),
                () -> map.entrySet().remove(Map.entry(4, 2)),
                () -> map.entrySet().removeIf(entry -> entry.getKey() % 3 == 0),
                () -> map.entrySet().iterator().next().setValue(8),
                () -> Script.thin(dice, map.keySet().iterator()),
                () -> Script.thin(dice, map.entrySet().iterator()),
                () -> Script.drained(seen, () -> map.forEach((key, value) -> seen.add(key))),
                () -> Script.drained(seen, () -> map.values().forEach(seen::add)),
                Script.act(() -> map.replaceAll((key, value) -> key - value)),
                Script.act(() -> Script.seldom(dice, map::clear)),
                Script.act(() -> Script.seldom(dice, map.keySet()::clear)));
    }

    private static String exercise(Dice dice, Map<Integer, Integer> map) {
        return dice.flip() ? byKey(dice, map, map) : inOrder(dice, map);
    }

    public static String hashMapsByKey(int seed) {
        Dice dice = new Dice(seed);
        Map<Integer, Integer> map = hashed(dice);
        return byKey(dice, map, map);
    }

    public static String hashMapsInOrder(int seed) {
        Dice dice = new Dice(seed);
        return inOrder(dice, hashed(dice));
    }

    public static String linkedMaps(int seed) {
        Dice dice = new Dice(seed);
        return exercise(dice, linked(dice));
    }

    public static String treeMaps(int seed) {
        Dice dice = new Dice(seed);
        return exercise(dice, sorted(dice));
    }

    public static String fixedMaps(int seed) {
        Dice dice = new Dice(seed);
        return exercise(dice, fixed(dice));
    }

    public static String ownMaps(int seed) {
        return exercise(new Dice(seed), new Plain());
    }

    private static Map<Integer, Integer> nullFree(Dice dice) {
        int capacity = dice.between(0, 9);
        Map<Integer, Integer> entries = entries(dice, 5);
        List<Map<Integer, Integer>> maps = List.of(
                new ConcurrentHashMap<>(),
                new ConcurrentHashMap<>(capacity),
                new ConcurrentHashMap<>(capacity, 0.5f),
                new ConcurrentHashMap<>(capacity, 0.5f, 2),
                new ConcurrentHashMap<>(entries),
                new Hashtable<>(),
                new Hashtable<>(capacity),
                new Hashtable<>(capacity, 0.5f),
                new Hashtable<>(entries));
        return maps.get(dice.between(0, maps.size() - 1));
    }

    public static String nullFreeTables(int seed) {
        Dice dice = new Dice(seed);
        Map<Integer, Integer> map = nullFree(dice);
        return byKey(dice, map, "") + new TreeMap<>(map) + map.keySet().remove(2) + map.size();
    }

    public static String nullFreeTablesInOrderOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        return inOrder(dice, nullFree(dice));
    }

    public static String oldTables(int seed) {
        Hashtable<String, Integer> table = new Hashtable<>(Map.of("a", seed));
        return Transcript.of(
                () -> table.contains(3),
                () -> table.remove("a", null),
                () -> Collections.list(table.keys()),
                () -> Collections.list(table.elements()));
    }

    public static String textKeys(int seed) {
        Dice dice = new Dice(seed);
        HashMap<Object, Integer> counts = new HashMap<>();
        for (int i = 0; i < 3 * seed % 70; i++) {
            counts.merge(dice.flip() ? dice.text(3) : dice.flip() ? dice.unit() : List.of(i, 1L), 1,
                    Integer::sum);
        }
        return counts + " " + counts.clone() + new LinkedHashMap<>(counts).clone();
    }

    public static String longChainsOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        Map<Integer, Integer> map = new HashMap<>();
        for (int left = dice.between(5, 14); left > 0; left--) {
            int key = 128 * dice.between(0, 99);
            map.put(key, dice.flip() ? 0 : map.computeIfAbsent(key, absent -> 1));
        }
        return map.toString();
    }

    public static String keysWithoutAHashCode(int seed) {
        Object[] keys = {new Object(), new int[0], String.class, "text"};
        Map<Object, Integer> map = new HashMap<>();
        for (int number : new Dice(seed).ints(9)) {
            map.merge(keys[number & 3], number, Integer::sum);
        }
        return map.size() + " " + map.get(keys[0]) + map.get(keys[2]) + map.get(new Object());
    }

    public static String changesDuringALoopOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        Map<Integer, Integer> map = dice.flip() ? hashed(dice) : sorted(dice);
        Consumer<Integer> change = key -> Script.seldom(
                dice, () -> map.remove(2 * dice.between(0, 9)));
        for (int key : dice.ints(9)) {
            map.put(key & 14, 0);
        }
        Transcript.Call[] calls = {
            () -> map.computeIfAbsent(1, key -> map.put(2 * dice.between(0, 9), 0)),
            Script.act(() -> map.forEach((key, value) -> change.accept(key))),
            Script.act(() -> map.keySet().forEach(change)),
            Script.act(() -> map.keySet().iterator().forEachRemaining(change))
        };
        return Transcript.of(calls[dice.between(0, 3)]) + map;
    }

    public static String factories(int seed) {
        Integer key = Script.item(new Dice(seed));
        return Transcript.of(
                () -> Map.of(),
                () -> Collections.emptyMap().get(key),
                () -> new TreeMap<>(Map.of(1, 0, key, 1)),
                () -> new TreeMap<>(Map.of(1, 0, 2, 1, key, 2)),
                () -> new TreeMap<>(Map.of(1, 0, 2, 1, 3, 2, key, 3)),
                () -> new TreeMap<>(Map.of(1, 0, 2, 1, 3, 2, 4, 3, key, 4)),
                () -> new TreeMap<>(Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, key, 5)),
                () -> new TreeMap<>(Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, key, 6)),
                () -> new TreeMap<>(Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6, key, 7)),
                () -> Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6, 8, 7, 9, 8).get(key),
                () -> Map.of(1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6, 8, 7, 9, 8, 0, 9).get(key),
                () -> new TreeMap<>(Map.ofEntries(Map.entry(1, 0), Map.entry(key, 1))),
                () -> Map.copyOf(Collections.singletonMap(key, 1)));
    }

    public static String pairs(int seed) {
        Dice dice = new Dice(seed);
        Map.Entry<Integer, Integer> open = new AbstractMap.SimpleEntry<>(Script.item(dice), 1);
        Map.Entry<Integer, Integer> shut = new AbstractMap.SimpleImmutableEntry<>(
                2, Script.item(dice));
        Comparator<Integer> down = Comparator.reverseOrder();
        return Transcript.of(
                () -> open.setValue(4) + " " + open + open.hashCode(),
                () -> shut.setValue(4),
                () -> open.equals(new AbstractMap.SimpleImmutableEntry<>(open)),
                () -> open.equals(new AbstractMap.SimpleEntry<>(shut)),
                () -> Map.Entry.<Integer, Integer>comparingByKey().compare(open, shut),
                () -> Map.Entry.<Integer, Integer>comparingByValue().compare(open, shut),
                () -> Map.Entry.<Integer, Integer>comparingByKey(down).compare(open, shut),
                () -> Map.Entry.<Integer, Integer>comparingByValue(down).compare(open, shut));
    }

    public static String concurrentSets(int seed) {
        Dice dice = new Dice(seed);
        Set<Integer> set = dice.flip() ? ConcurrentHashMap.newKeySet()
                : ConcurrentHashMap.newKeySet(seed);
        return Script.run(dice, "",
                () -> set.add(Script.item(dice)),
                () -> set.addAll(Script.numbers(dice, 4)),
                () -> set.remove(Script.item(dice)),
                () -> set.contains(Script.item(dice)) + " " + set.size() + set.hashCode(),
                () -> new TreeSet<>(set));
    }

    public static String identities(int seed) {
        Dice dice = new Dice(seed);
        List<Map<Integer, Integer>> maps = List.of(hashed(dice), linked(dice), sorted(dice),
                nullFree(dice), Collections.unmodifiableMap(hashed(dice)));
        Map<Integer, Integer> map = maps.get(seed % maps.size());
        return Transcript.values(
                map.keySet() == map.keySet(),
                map.entrySet() == map.entrySet(),
                map.values().equals(map.values()),
                List.of() == List.copyOf(new ArrayList<>()),
                Set.of() == Set.of(),
                Map.of() == Map.ofEntries());
    }

    public static String viewsOfClones(int seed) {
        HashMap<Integer, Integer> hashed = new HashMap<>(entries(new Dice(seed), 4));
        TreeMap<Integer, Integer> sorted = new TreeMap<>(hashed);
        String before = Transcript.values(hashed.keySet(), hashed.values(), sorted.descendingMap());
        Map<?, ?> first = (Map<?, ?>) hashed.clone();
        NavigableMap<?, ?> second = (NavigableMap<?, ?>) sorted.clone();
        hashed.clear();
        sorted.clear();
        return before + Transcript.values(first.keySet(), first.values(), second.descendingMap());
    }
}
