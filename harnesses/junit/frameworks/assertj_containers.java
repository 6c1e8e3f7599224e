// AssertJ's assertions on collections, arrays and maps. Items are equal as `Objects.deepEquals` has it.
package org.assertj.core.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.assertj.core.groups.Tuple;
import satsy.Check;
import satsy.Notes;

/** The actual value is an array or an iterable. So is each {@code values} that is passed in here. */
public abstract class SequenceAssert<SELF extends SequenceAssert<SELF, ACTUAL>, ACTUAL> extends AbstractAssert<SELF, ACTUAL> {
    SequenceAssert(ACTUAL actual) { super(actual, null); }

    public void isEmpty() { exactly(List.of()); }
    public void isNullOrEmpty() { holds(() -> actual == null || items().isEmpty(), "null or nothing", null); }
    public SELF isNotEmpty() { return hasSizeGreaterThan(0); }
    public SELF hasSize(int size) { return test(all -> all.size() == size, "%s items", size); }
    public SELF hasSizeLessThan(int size) { return test(all -> all.size() < size, "fewer than %s items", size); }
    public SELF hasSizeLessThanOrEqualTo(int size) { return hasSizeLessThan(size + 1); }
    public SELF hasSizeGreaterThan(int size) { return test(all -> all.size() > size, "more than %s items", size); }
    public SELF hasSizeGreaterThanOrEqualTo(int size) { return hasSizeGreaterThan(size - 1); }
    public SELF hasSizeBetween(int least, int most) { return hasSizeGreaterThanOrEqualTo(least).hasSizeLessThanOrEqualTo(most); }
    public SELF hasSameSizeAs(Object values) { return hasSize(Check.items(values).size()); }
    public SELF doesNotHaveDuplicates() { return test(all -> IntStream.range(0, all.size()).noneMatch(end -> isAmong(all.get(end), all.subList(0, end))), "no repeats", null); }

    @SuppressWarnings("unchecked")
    public SELF isSorted() { return sorted((one, other) -> ((Comparable<Object>) one).compareTo(other)); }

    List<Object> items() { return Check.items(actual); }

    final SELF test(Predicate<List<Object>> test, String wanted, Object shown) { return has(() -> test.test(items()), wanted, shown); }

    final SELF sorted(Comparator<Object> order) {
        return test(all -> IntStream.range(1, all.size()).allMatch(next -> order.compare(all.get(next - 1), all.get(next)) <= 0), "sorted items", null);
    }

    final SELF exactly(Object values) {
        return gives("equal", values, () -> actual != null && Check.pairwise(items(), Check.items(values), Objects::deepEquals));
    }

    final SELF inAnyOrder(Object values) {
        return gives("unordered", values, () -> actual != null && Check.inAnyOrder(items(), Check.items(values), Objects::deepEquals));
    }

    final SELF only(Object values) {
        return gives("unordered", values, () -> actual != null && covers(items(), Check.items(values)) && covers(Check.items(values), items()));
    }

    /** To contain nothing is to be empty. */
    final SELF including(Object values) {
        List<Object> wanted = Check.items(values);
        return test(all -> wanted.isEmpty() ? all.isEmpty() : covers(all, wanted), "items %s", values);
    }

    final SELF excluding(Object values) {
        return test(all -> Check.items(values).stream().noneMatch(value -> isAmong(value, all)), "none of %s", values);
    }

    final SELF starting(Object values) {
        List<Object> wanted = Check.items(values);
        return test(all -> isAt(all, 0, wanted), "%s at the start", values);
    }

    final SELF ending(Object values) {
        List<Object> wanted = Check.items(values);
        return test(all -> isAt(all, all.size() - wanted.size(), wanted), "%s at the end", values);
    }

    final SELF running(Object values) {
        List<Object> wanted = Check.items(values);
        return test(all -> IntStream.rangeClosed(0, all.size()).anyMatch(start -> isAt(all, start, wanted)), "%s in a row", values);
    }

    private static boolean isAt(List<Object> all, int start, List<Object> wanted) {
        return wanted.isEmpty() ? all.isEmpty() : start >= 0 && start + wanted.size() <= all.size()
                && Check.pairwise(all.subList(start, start + wanted.size()), wanted, Objects::deepEquals);
    }

    static boolean covers(List<?> all, List<?> wanted) {
        return wanted.stream().allMatch(value -> isAmong(value, all));
    }
}

@SuppressWarnings({"unchecked", "varargs"})
public class ListAssert<T> extends SequenceAssert<ListAssert<T>, Object> {
    ListAssert(Object actual) { super(actual); }

    static <T> ListAssert<T> ofStream(BaseStream<?, ?> stream) { return new ListAssert<>(stream == null || Notes.areTaken() ? stream : Check.items(stream)); }

    @SafeVarargs public final ListAssert<T> containsExactly(T... values) { return exactly(values); }
    @SafeVarargs public final ListAssert<T> containsExactlyInAnyOrder(T... values) { return inAnyOrder(values); }
    @SafeVarargs public final ListAssert<T> containsOnly(T... values) { return only(values); }
    @SafeVarargs public final ListAssert<T> contains(T... values) { return including(values); }
    @SafeVarargs public final ListAssert<T> doesNotContain(T... values) { return excluding(values); }
    @SafeVarargs public final ListAssert<T> startsWith(T... values) { return starting(values); }
    @SafeVarargs public final ListAssert<T> endsWith(T... values) { return ending(values); }
    @SafeVarargs public final ListAssert<T> containsSequence(T... values) { return running(values); }
    @SafeVarargs public final ListAssert<T> containsAnyOf(T... values) { return anyMatch(item -> isAmong(item, Arrays.asList(values))); }
    @SafeVarargs public final ListAssert<T> isSubsetOf(T... values) { return isSubsetOf(Arrays.asList(values)); }
    public ListAssert<T> containsSequence(Iterable<? extends T> values) { return running(values); }
    public ListAssert<T> isSubsetOf(Iterable<? extends T> values) { return test(all -> covers(Check.items(values), all), "only items of %s", values); }
    public ListAssert<T> containsExactlyElementsOf(Iterable<? extends T> values) { return exactly(values); }
    public ListAssert<T> containsExactlyInAnyOrderElementsOf(Iterable<? extends T> values) { return inAnyOrder(values); }
    public ListAssert<T> containsOnlyElementsOf(Iterable<? extends T> values) { return only(values); }
    public ListAssert<T> hasSameElementsAs(Iterable<? extends T> values) { return only(values); }
    public ListAssert<T> containsAll(Iterable<? extends T> values) { return test(all -> covers(all, Check.items(values)), "items %s", values); }
    public ListAssert<T> doesNotContainAnyElementsOf(Iterable<? extends T> values) { return excluding(values); }
    public ListAssert<T> containsNull() { return including(Collections.singleton(null)); }
    public ListAssert<T> doesNotContainNull() { return excluding(Collections.singleton(null)); }
    public ListAssert<T> isSortedAccordingTo(Comparator<? super T> order) { return sorted((Comparator<Object>) order); }
    public ListAssert<T> isDeepEqualTo(T[] values) { return isEqualTo(values); }
    public ListAssert<T> hasDimensions(int rows, int columns) { return hasSize(rows).allMatch(row -> Check.items(row).size() == columns); }

    public ListAssert<T> allMatch(Predicate<? super T> test) { return has(() -> typed().stream().allMatch(test), "all items to match", null); }
    public ListAssert<T> anyMatch(Predicate<? super T> test) { return has(() -> typed().stream().anyMatch(test), "an item to match", null); }
    public ListAssert<T> noneMatch(Predicate<? super T> test) { return has(() -> typed().stream().noneMatch(test), "no item to match", null); }
    public ListAssert<T> allSatisfy(Consumer<? super T> demands) { typed().forEach(demands); return this; }
    public ListAssert<T> anySatisfy(Consumer<? super T> demands) { return anyMatch(item -> meets(item, demands)); }
    public ListAssert<T> noneSatisfy(Consumer<? super T> demands) { return noneMatch(item -> meets(item, demands)); }

    public ListAssert<T> filteredOn(Predicate<? super T> test) { return new ListAssert<>(typed().stream().filter(test).toList()); }
    public <V> ListAssert<V> extracting(Function<? super T, V> part) { return new ListAssert<>(typed().stream().map(part).toList()); }
    public <V> ListAssert<V> map(Function<? super T, V> part) { return extracting(part); }
    public ObjectAssert<T> element(int index) { return new ObjectAssert<>(hasSizeGreaterThan(index).typed().get(index)); }
    public ObjectAssert<T> first() { return element(0); }
    public ObjectAssert<T> last() { return element(isNotEmpty().items().size() - 1); }
    public ObjectAssert<T> singleElement() { return hasSize(1).first(); }

    @SafeVarargs
    public final ListAssert<Tuple> extracting(Function<? super T, ?>... parts) {
        return map(item -> new Tuple(Arrays.stream(parts).map(part -> part.apply(item)).toArray()));
    }

    private List<T> typed() { return (List<T>) items(); }

    private static <T> boolean meets(T item, Consumer<? super T> demands) {
        try {
            demands.accept(item);
            return true;
        } catch (AssertionError unmet) {
            return false;
        }
    }
}

@SuppressWarnings("varargs")
public class MapAssert<K, V> extends SequenceAssert<MapAssert<K, V>, Map<K, V>> {
    MapAssert(Map<K, V> actual) { super(actual); }

    @Override public void isEmpty() { isEqualTo(Map.of()); }
    @Override public MapAssert<K, V> hasSameSizeAs(Object other) { return super.hasSameSizeAs(other instanceof Map<?, ?> map ? map.keySet() : other); }

    @SafeVarargs public final MapAssert<K, V> contains(Map.Entry<? extends K, ? extends V>... entries) { return including(pairs(Arrays.asList(entries))); }
    @SafeVarargs public final MapAssert<K, V> doesNotContain(Map.Entry<? extends K, ? extends V>... entries) { return excluding(pairs(Arrays.asList(entries))); }
    @SafeVarargs public final MapAssert<K, V> containsOnly(Map.Entry<? extends K, ? extends V>... entries) { return whole(Arrays.asList(entries)).only(pairs(Arrays.asList(entries))); }
    @SafeVarargs public final MapAssert<K, V> containsExactly(Map.Entry<? extends K, ? extends V>... entries) { return whole(Arrays.asList(entries)).exactly(pairs(Arrays.asList(entries))); }
    public MapAssert<K, V> containsExactlyEntriesOf(Map<? extends K, ? extends V> other) { return whole(other.entrySet()).exactly(pairs(other.entrySet())); }
    public MapAssert<K, V> containsExactlyInAnyOrderEntriesOf(Map<? extends K, ? extends V> other) { return whole(other.entrySet()).only(pairs(other.entrySet())); }
    public MapAssert<K, V> containsAllEntriesOf(Map<? extends K, ? extends V> other) { return test(all -> covers(all, pairs(other.entrySet())), "entries %s", other); }
    public MapAssert<K, V> containsEntry(K key, V value) { return has(() -> actual.containsKey(key) && Objects.deepEquals(actual.get(key), value), "an entry %s", new Tuple(key, value)); }
    public MapAssert<K, V> doesNotContainEntry(K key, V value) { return excluding(List.of(new Tuple(key, value))); }
    public MapAssert<K, V> containsKey(K key) { return has(() -> actual.containsKey(key), "a key %s", key); }
    public MapAssert<K, V> doesNotContainKey(K key) { return has(() -> !actual.containsKey(key), "no key %s", key); }
    public MapAssert<K, V> containsValue(V value) { return has(() -> actual.containsValue(value), "a value %s", value); }
    @SafeVarargs public final MapAssert<K, V> containsKeys(K... keys) { return has(() -> actual.keySet().containsAll(Arrays.asList(keys)), "keys %s", keys); }
    @SafeVarargs public final MapAssert<K, V> containsOnlyKeys(K... keys) { return containsKeys(keys).has(() -> Arrays.asList(keys).containsAll(actual.keySet()), "only keys %s", keys); }
    @SafeVarargs public final MapAssert<K, V> containsValues(V... values) { return has(() -> actual.values().containsAll(Arrays.asList(values)), "values %s", values); }
    public MapAssert<K, V> containsOnlyKeys(Iterable<? extends K> keys) { new ListAssert<K>(isNotNull().actual.keySet()).only(keys); return this; }

    @Override List<Object> items() { return pairs(actual.entrySet()); }

    /** Notes that these are all its entries. */
    private MapAssert<K, V> whole(Iterable<? extends Map.Entry<?, ?>> entries) {
        var expected = new java.util.LinkedHashMap<Object, Object>();
        entries.forEach(entry -> expected.put(entry.getKey(), entry.getValue()));
        Notes.take("equal", actual, expected);
        return this;
    }

    private static List<Object> pairs(java.util.Collection<? extends Map.Entry<?, ?>> entries) {
        return entries.stream().<Object>map(entry -> new Tuple(entry.getKey(), entry.getValue())).toList();
    }
}
