package probes;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Sorted maps and sets, with views of views, and with comparators that break their contract. */
public class Trees {
    private static int key(Dice dice) {
        return dice.between(-10, 21);
    }

    private static NavigableSet<Integer> view(Dice dice, NavigableSet<Integer> set) {
        switch (dice.between(0, 4)) {
            case 0:
                return set.descendingSet();
            case 1:
                return set.headSet(key(dice), dice.flip());
            case 2:
                return set.tailSet(key(dice), dice.flip());
            case 3:
                return set.subSet(key(dice), dice.flip(), key(dice), dice.flip());
            default:
                return set;
        }
    }

    private static NavigableSet<Integer> anyView(Dice dice, NavigableSet<Integer> whole) {
        try {
            return view(dice, view(dice, whole));
        } catch (IllegalArgumentException outside) {
            return whole;
        }
    }

    public static String setsAsCollections(int seed) {
        Dice dice = new Dice(seed);
        return Script.onCollection(dice, anyView(dice, new TreeSet<>(Script.numbers(dice, 20))));
    }

    public static String navigatingSets(int seed) {
        Dice dice = new Dice(seed);
        TreeSet<Integer> whole = new TreeSet<>(Script.numbers(dice, 20));
        NavigableSet<Integer> set = anyView(dice, whole);
        return Script.run(dice, whole,
                () -> set.add(key(dice)),
                () -> set.first() + " " + set.last() + (set.comparator() == null),
                () -> set.lower(key(dice)) + " " + set.floor(key(dice)),
                () -> set.higher(key(dice)) + " " + set.ceiling(Script.item(dice)),
                () -> dice.flip() ? set.pollFirst() : set.pollLast(),
                () -> view(dice, set),
                () -> set.headSet(key(dice)),
                () -> set.tailSet(key(dice)),
                () -> set.subSet(key(dice), key(dice)),
                () -> new TreeSet<>(set) + " " + whole.clone(),
                () -> Script.thin(dice, set.descendingIterator()));
    }

    public static String navigatingMaps(int seed) {
        Dice dice = new Dice(seed);
        TreeMap<Integer, String> whole = new TreeMap<>();
        for (int key : dice.ints(20)) {
            whole.put(key, dice.pick("a", "b", "c"));
        }
        NavigableMap<Integer, String> map = dice.flip() ? whole
                : whole.descendingMap().headMap(-5, dice.flip());
        return Script.run(dice, whole,
                () -> map.put(key(dice), "d"),
                () -> map.firstKey() + " " + map.lastKey() + (map.comparator() == null),
                () -> map.firstEntry() + " " + map.lastEntry(),
                () -> map.firstEntry().setValue("e"),
                () -> map.lowerEntry(key(dice)) + " " + map.floorEntry(key(dice)),
                () -> map.higherEntry(key(dice)) + " " + map.ceilingEntry(key(dice)),
                () -> map.lowerKey(key(dice)) + " " + map.floorKey(key(dice)),
                () -> map.higherKey(key(dice)) + " " + map.ceilingKey(key(dice)),
                () -> dice.flip() ? map.pollFirstEntry() : map.pollLastEntry(),
                () -> map.headMap(key(dice)) + " " + map.tailMap(key(dice)),
                () -> map.tailMap(key(dice), dice.flip()),
                () -> map.subMap(key(dice), key(dice)),
                () -> map.subMap(key(dice), dice.flip(), key(dice), dice.flip()),
                () -> view(dice, map.navigableKeySet()) + " " + map.descendingKeySet(),
                () -> map.navigableKeySet().add(1),
                () -> new TreeMap<>(map) + " " + whole.clone());
    }

    /** What a comparator is asked shows the shape of the tree. */
    public static String shapes(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> asked = new ArrayList<>();
        TreeMap<Integer, Integer> map = new TreeMap<>((left, right) -> {
            asked.add(right);
            return left - right;
        });
        for (int key : dice.ints(30)) {
            map.put(key, key);
        }
        TreeMap<Integer, Integer> tree = dice.flip() ? map : new TreeMap<>(map);
        return Script.run(dice, tree.keySet(),
                () -> Script.drained(asked, () -> tree.put(key(dice), 0)),
                () -> Script.drained(asked, () -> tree.remove(key(dice))),
                () -> Script.drained(asked, () -> tree.floorKey(key(dice))));
    }

    public static String unusualOrders(int seed) {
        Dice dice = new Dice(seed);
        return Script.onCollection(dice, new TreeSet<>(Script.order(dice)));
    }

    public static String keysWithoutAnOrder(int seed) {
        Object key = new Object[] {null, new int[0], 1, "a"}[seed & 3];
        TreeSet<Object> set = seed % 3 == 0 ? new TreeSet<Object>()
                : new TreeSet<Object>(List.of(2));
        return Transcript.of(
                () -> set.contains(key),
                () -> set.floor(key),
                () -> set.headSet(key),
                () -> set.add(key));
    }
}
