package probes;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;

/** The static methods of Collections, and comparators. */
public class Algorithms {
    public static String onLists(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> list = dice.flip() ? Script.numbers(dice, 9)
                : new LinkedList<>(Script.numbers(dice, 9));
        return Script.run(dice, list,
                Script.act(() -> Collections.sort(list)),
                Script.act(() -> Collections.sort(list, Script.order(dice))),
                Script.act(() -> Collections.reverse(list)),
                Script.act(() -> Collections.rotate(list, dice.anyInt())),
                Script.act(() -> Collections.swap(list, dice.between(-1, 5), dice.between(-1, 5))),
                Script.act(() -> Collections.shuffle(list, new Random(dice.bits()))),
                Script.act(() -> Collections.copy(list, Script.numbers(dice, 6))),
                Script.act(() -> Collections.fill(list.subList(0, list.size() / 3), 4)),
                () -> Collections.replaceAll(list, Script.item(dice), 2),
                () -> Collections.addAll(list, 1, 2),
                () -> Collections.binarySearch(list, Script.item(dice)),
                () -> Collections.binarySearch(list, 4, Script.order(dice)),
                () -> Collections.min(list) + " " + Collections.max(list),
                () -> Collections.min(list, Script.order(dice)),
                () -> Collections.max(list, Script.order(dice)),
                () -> Collections.frequency(list, Script.item(dice)),
                () -> Collections.disjoint(list, Script.numbers(dice, 3)),
                () -> Collections.disjoint(Arrays.asList(Script.item(dice)), new TreeSet<>(list)),
                () -> Collections.indexOfSubList(list, List.of(1, 2)),
                () -> Collections.lastIndexOfSubList(list, Script.numbers(dice, 1)));
    }

    public static String longSorts(int seed) {
        List<Integer> list = Script.numbers(new Dice(seed), 120);
        list.sort(Comparator.comparingInt(number -> number / 4));
        return list.toString();
    }

    public static String longSortsByAnyOrderOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> list = Script.numbers(dice, 120);
        list.sort(Script.order(dice));
        return list.toString();
    }

    public static String views(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> list = Script.numbers(dice, 6);
        return Script.onCollection(dice, dice.flip() ? Collections.unmodifiableCollection(list)
                : Collections.synchronizedCollection(list));
    }

    public static String odds(int seed) {
        List<Integer> list = Script.numbers(new Dice(seed), 3);
        List<Integer> view = Collections.unmodifiableList(list);
        return Transcript.of(
                () -> Collections.list(Collections.enumeration(list)),
                () -> Collections.emptyIterator().next(),
                () -> Collections.emptyListIterator().previousIndex(),
                () -> Collections.emptyEnumeration().hasMoreElements(),
                () -> Collections.emptyList() == Collections.EMPTY_LIST,
                () -> Collections.unmodifiableList(view) == view,
                () -> Collections.nCopies(list.size() - 1, "a"),
                () -> Collections.newSetFromMap(Map.of(1, true)));
    }

    public static String comparators(int seed) {
        Dice dice = new Dice(seed);
        Comparator<String> natural = Comparator.naturalOrder();
        Comparator<String> byLength = Comparator.comparingInt(String::length);
        List<Comparator<String>> orders = List.of(
                natural.reversed(),
                byLength.reversed(),
                Comparator.reverseOrder(),
                Collections.reverseOrder(),
                Collections.reverseOrder(byLength).reversed(),
                Comparator.comparing(String::trim),
                Comparator.comparing(String::trim, byLength),
                Comparator.comparingLong(String::hashCode),
                Comparator.comparingDouble(text -> 1.0 / text.length()),
                Comparator.nullsFirst(byLength).thenComparing(natural),
                Comparator.nullsLast(natural).reversed(),
                byLength.thenComparing(natural),
                byLength.thenComparing(String::trim),
                byLength.thenComparing(String::trim, natural.reversed()),
                byLength.thenComparingInt(String::hashCode),
                byLength.thenComparingLong(text -> -text.hashCode()),
                byLength.thenComparingDouble(text -> text.indexOf('a')));
        String left = Samples.orNull(dice, dice.text(2));
        String right = Samples.orNull(dice, dice.text(2));
        String text = "";
        for (Comparator<String> order : orders) {
            text += Transcript.of(() -> order.compare(left, right));
        }
        return text + natural.reversed().equals(Collections.reverseOrder());
    }

    public static String seededRandom(int seed) {
        Dice dice = new Dice(seed);
        Random random = new Random(dice.anyLong());
        byte[] bytes = new byte[dice.between(0, 9)];
        return Script.run(dice, bytes,
                () -> random.nextInt(),
                () -> random.nextInt(dice.anyInt()),
                () -> random.nextLong(),
                () -> random.nextBoolean(),
                () -> random.nextFloat(),
                () -> random.nextDouble(),
                Script.act(() -> random.nextBytes(bytes)),
                Script.act(() -> random.setSeed(dice.bits())));
    }

    public static String randomSeededLater(int seed) {
        Random random = new Random();
        random.setSeed(seed);
        return "" + random.nextInt(100);
    }
}
