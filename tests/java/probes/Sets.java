package probes;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Hashed sets, sets that cannot be changed, and sets and maps of enum constants. */
public class Sets {
    private enum Day {
        MON,
        TUE,
        WED,
        THU,
        FRI
    }

    private static Set<Integer> anySet(Dice dice) {
        List<Integer> items = Script.numbers(dice, 14);
        List<Supplier<Set<Integer>>> kinds = List.of(
                () -> new HashSet<>(),
                () -> new HashSet<>(items),
                () -> dice.flip() ? new HashSet<>(2) : new HashSet<>(4, 1.5f),
                () -> dice.flip() ? new LinkedHashSet<>() : new LinkedHashSet<>(items),
                () -> dice.flip() ? new LinkedHashSet<>(2) : new LinkedHashSet<>(4, 1.5f),
                () -> Collections.synchronizedSet(new HashSet<>(items)),
                () -> Collections.newSetFromMap(new HashMap<>()),
                () -> Collections.unmodifiableSet(new HashSet<>(items)),
                () -> dice.flip() ? Collections.emptySet() : Collections.singleton(5),
                () -> dice.flip() ? Set.of() : Set.of(5));
        return kinds.get(dice.between(0, kinds.size() - 1)).get();
    }

    public static String asCollections(int seed) {
        Dice dice = new Dice(seed);
        return Script.onCollection(dice, anySet(dice));
    }

    public static String equality(int seed) {
        Dice dice = new Dice(seed);
        Set<Integer> set = anySet(dice);
        HashSet<Integer> copy = new HashSet<>(set);
        return Transcript.values(set.hashCode(), set.equals(copy), copy.equals(set),
                set.equals(anySet(dice)), copy.clone());
    }

    public static String factories(int seed) {
        Integer item = Script.item(new Dice(seed));
        return Transcript.of(
                () -> new TreeSet<>(Set.of(1, item)),
                () -> new TreeSet<>(Set.of(1, 2, item)),
                () -> new TreeSet<>(Set.of(1, 2, 3, item)),
                () -> new TreeSet<>(Set.of(1, 2, 3, 4, item)),
                () -> new TreeSet<>(Set.of(1, 2, 3, 4, 5, item)),
                () -> new LinkedHashSet<>(Arrays.asList(3, item, 1, 3)),
                () -> Set.of(1, 2, 3, 4, 5, 6, item).hashCode(),
                () -> Set.of(1, 2, 3, 4, 5, 6, 7, item).hashCode(),
                () -> Set.of(1, 2, 3, 4, 5, 6, 7, 8, item).hashCode(),
                () -> Collections.max(Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9, item)),
                () -> Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11).contains(item),
                () -> new HashSet<>(Set.of(1, 2)).equals(Set.copyOf(Arrays.asList(1, 2, item))));
    }

    private static Day day(Dice dice) {
        return dice.between(0, 20) == 0 ? null : Day.values()[dice.between(0, 4)];
    }

    public static String enumSets(int seed) {
        Dice dice = new Dice(seed);
        EnumSet<Day> days = EnumSet.noneOf(Day.class);
        return Script.run(dice, days,
                () -> days.add(day(dice)),
                () -> days.remove(day(dice)),
                () -> days.contains(day(dice)) + " " + days.contains("MON") + days.size(),
                () -> days.addAll(EnumSet.of(day(dice), day(dice))),
                () -> days.removeAll(EnumSet.of(day(dice))),
                () -> days.retainAll(EnumSet.of(day(dice), day(dice), day(dice))),
                () -> days.equals(EnumSet.of(day(dice), day(dice), day(dice), day(dice))),
                () -> EnumSet.of(Day.FRI, Day.FRI, day(dice), day(dice), day(dice)),
                () -> EnumSet.of(Day.FRI, new Day[] {day(dice)}),
                () -> EnumSet.copyOf(days) + " " + days.clone(),
                () -> EnumSet.copyOf(new HashSet<>(days)),
                () -> Script.thin(dice, days.iterator()));
    }

    public static String wholeEnums(int seed) {
        Dice dice = new Dice(seed);
        return Transcript.of(
                () -> EnumSet.allOf(Day.class),
                () -> EnumSet.complementOf(EnumSet.of(day(dice))),
                () -> EnumSet.range(day(dice), day(dice)));
    }

    public static String enumMaps(int seed) {
        Dice dice = new Dice(seed);
        EnumMap<Day, Integer> map = new EnumMap<>(Day.class);
        return Script.run(dice, map,
                () -> map.put(day(dice), Script.item(dice)),
                () -> map.merge(day(dice), 1, Integer::sum),
                () -> map.computeIfAbsent(day(dice), Day::ordinal),
                () -> map.get(day(dice)) + " " + map.get("MON") + map.containsKey(day(dice)),
                () -> map.remove(day(dice)),
                () -> map.keySet() + " " + map.values() + map.containsValue(1),
                () -> map.keySet().remove(day(dice)),
                () -> new EnumMap<>(map).equals(map.clone()),
                () -> new EnumMap<>(new HashMap<>(map)),
                () -> Script.thin(dice, map.entrySet().iterator()));
    }

    public static String bits(int seed) {
        Dice dice = new Dice(seed);
        BitSet bits = dice.flip() ? new BitSet() : new BitSet(dice.between(-1, 9));
        IntSupplier index = () -> dice.flip() ? dice.between(-2, 140) : 64 * dice.between(0, 2)
                + dice.between(-1, 1);
        int from = index.getAsInt();
        return Script.run(dice, "",
                Script.act(() -> bits.set(index.getAsInt())),
                Script.act(() -> bits.set(index.getAsInt(), dice.flip())),
                Script.act(() -> bits.clear(index.getAsInt())),
                Script.act(() -> bits.flip(index.getAsInt())),
                Script.act(() -> bits.set(from, index.getAsInt())),
                Script.act(() -> bits.set(from, index.getAsInt(), dice.flip())),
                Script.act(() -> bits.clear(from, index.getAsInt())),
                Script.act(() -> bits.flip(from, index.getAsInt())),
                Script.act(() -> Script.seldom(dice, bits::clear)),
                () -> bits.get(index.getAsInt()),
                () -> bits.get(from, index.getAsInt()).toLongArray(),
                () -> bits.nextSetBit(index.getAsInt()),
                () -> bits.nextClearBit(index.getAsInt()),
                () -> bits.previousSetBit(index.getAsInt()),
                () -> bits.previousClearBit(index.getAsInt()),
                () -> bits.length() + " " + bits.cardinality() + bits.isEmpty() + bits.hashCode(),
                () -> bits.toByteArray());
    }

    public static String bitAlgebra(int seed) {
        Dice dice = new Dice(seed);
        BitSet bits = BitSet.valueOf(Samples.bytes(dice, 10));
        Supplier<BitSet> other = () -> BitSet.valueOf(
                new long[] {dice.anyLong(), dice.between(0, 3)});
        return Script.run(dice, bits,
                Script.act(() -> bits.and(other.get())),
                Script.act(() -> bits.or(other.get())),
                Script.act(() -> bits.xor(other.get())),
                Script.act(() -> bits.andNot(other.get())),
                () -> bits.intersects(other.get()),
                () -> bits.equals(other.get()) + " " + bits.equals(bits.clone()),
                () -> bits.stream().limit(4).toArray());
    }
}
