// Stands in for Hamcrest's matchers.
package org.hamcrest;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import satsy.Check;

@SuppressWarnings({"overloads", "varargs"})
public class CoreMatchers {
    protected CoreMatchers() {}

    public static <T> Matcher<T> equalTo(T expected) { return new Stock<>("%s", "equal", expected, actual -> equal(actual, expected)); }
    public static Matcher<Object> equalToObject(Object expected) { return equalTo(expected); }
    public static <T> Matcher<T> is(T expected) { return equalTo(expected); }
    public static <T> Matcher<T> is(Matcher<T> matcher) { return matcher; }
    public static <T> Matcher<T> not(T other) { return not(equalTo(other)); }
    public static <T> Matcher<T> not(Matcher<T> matcher) { return of("not %s", matcher, actual -> !matcher.matches(actual)); }
    public static Matcher<Object> anything() { return of("anything", null, actual -> true); }
    public static Matcher<Object> nullValue() { return equalTo(null); }
    public static <T> Matcher<T> nullValue(Class<T> type) { return equalTo(null); }
    public static Matcher<Object> notNullValue() { return not(nullValue()); }
    public static <T> Matcher<T> notNullValue(Class<T> type) { return not(nullValue(type)); }
    public static <T> Matcher<T> sameInstance(T expected) { return of("the very object %s", expected, actual -> actual == expected); }
    public static <T> Matcher<T> theInstance(T expected) { return sameInstance(expected); }
    public static <T> Matcher<T> isA(Class<?> type) { return instanceOf(type); }
    public static <T> Matcher<T> any(Class<T> type) { return instanceOf(type); }

    public static <T> Matcher<T> instanceOf(Class<?> type) {
        Class<?> boxed = java.lang.invoke.MethodType.methodType(type).wrap().returnType();
        return new Stock<>("an instance of %s", "class", type.getSimpleName(), boxed::isInstance);
    }

    @SafeVarargs public static <T> Matcher<T> allOf(Matcher<? super T>... all) { return of("all of %s", all, actual -> Arrays.stream(all).allMatch(one -> one.matches(actual))); }
    @SafeVarargs public static <T> Matcher<T> anyOf(Matcher<? super T>... all) { return of("one of %s", all, actual -> Arrays.stream(all).anyMatch(one -> one.matches(actual))); }

    public static <T> Both<T> both(Matcher<? super T> first) { return second -> allOf(first, second); }
    public static <T> Either<T> either(Matcher<? super T> first) { return second -> anyOf(first, second); }

    public interface Both<T> { Matcher<T> and(Matcher<? super T> second); }
    public interface Either<T> { Matcher<T> or(Matcher<? super T> second); }

    public static Matcher<String> containsString(String part) { return text("a text with %s", part, actual -> actual.contains(part)); }
    public static Matcher<String> containsStringIgnoringCase(String part) { return text("a text with %s in any case", part, actual -> lower(actual).contains(lower(part))); }
    public static Matcher<String> startsWith(String part) { return text("a text that starts with %s", part, actual -> actual.startsWith(part)); }
    public static Matcher<String> endsWith(String part) { return text("a text that ends with %s", part, actual -> actual.endsWith(part)); }

    public static <T> Matcher<Iterable<? super T>> hasItem(T item) { return CoreMatchers.<T>hasItem(equalTo(item)); }
    public static <T> Matcher<Iterable<? super T>> hasItem(Matcher<? super T> item) { return items("an item %s", item, all -> all.stream().anyMatch(item::matches)); }
    @SafeVarargs public static <T> Matcher<Iterable<T>> hasItems(T... wanted) { return having(equalToEach(wanted)); }
    @SafeVarargs public static <T> Matcher<Iterable<T>> hasItems(Matcher<? super T>... wanted) { return having(Arrays.asList(wanted)); }
    public static <T> Matcher<Iterable<? extends T>> everyItem(Matcher<T> item) { return items("only items %s", item, all -> all.stream().allMatch(item::matches)); }

    private static <T> Matcher<T> having(List<? extends Matcher<?>> wanted) {
        return items("items %s", wanted, all -> wanted.stream().allMatch(one -> all.stream().anyMatch(one::matches)));
    }

    /** Arrays are equal by their items, whatever their types. */
    static boolean equal(Object actual, Object expected) {
        boolean areArrays = actual != null && expected != null && actual.getClass().isArray() && expected.getClass().isArray();
        return areArrays ? Check.pairwise(Check.items(actual), Check.items(expected), CoreMatchers::equal) : Objects.equals(actual, expected);
    }

    static List<Matcher<Object>> equalToEach(Object[] values) { return Arrays.stream(values).map(CoreMatchers::equalTo).toList(); }
    static <T> Matcher<T> of(String words, Object shown, Predicate<Object> test) { return new Stock<>(words, null, shown, test); }
    static <T> Matcher<T> text(String words, Object shown, Predicate<String> test) { return of(words, shown, actual -> actual instanceof String text && test.test(text)); }
    static <T> Matcher<T> items(String words, Object shown, Predicate<List<Object>> test) { return of(words, shown, actual -> isSequence(actual) && test.test(Check.items(actual))); }
    static boolean isSequence(Object actual) { return actual instanceof Iterable || actual instanceof Object[]; }
    private static String lower(String text) { return text.toLowerCase(Locale.ROOT); }
}

@SuppressWarnings({"overloads", "varargs"})
public class Matchers extends CoreMatchers {
    protected Matchers() {}

    public static <T extends Comparable<T>> Matcher<T> comparesEqualTo(T other) { return ordered("as much as %s", other, sign -> sign == 0); }
    public static <T extends Comparable<T>> Matcher<T> greaterThan(T other) { return ordered("more than %s", other, sign -> sign > 0); }
    public static <T extends Comparable<T>> Matcher<T> greaterThanOrEqualTo(T other) { return ordered("at least %s", other, sign -> sign >= 0); }
    public static <T extends Comparable<T>> Matcher<T> lessThan(T other) { return ordered("less than %s", other, sign -> sign < 0); }
    public static <T extends Comparable<T>> Matcher<T> lessThanOrEqualTo(T other) { return ordered("at most %s", other, sign -> sign <= 0); }
    public static Matcher<Double> notANumber() { return equalTo(Double.NaN); }

    public static Matcher<Double> closeTo(double expected, double error) {
        return new Stock<>("about %s", "near", expected, actual -> actual instanceof Double number && Math.abs(number - expected) - error <= 0);
    }

    public static Matcher<String> emptyString() { return equalTo(""); }
    public static Matcher<String> isEmptyString() { return emptyString(); }
    public static Matcher<String> emptyOrNullString() { return anyOf(nullValue(), emptyString()); }
    public static Matcher<String> isEmptyOrNullString() { return emptyOrNullString(); }
    public static Matcher<String> blankString() { return matchesPattern("\\s*"); }
    public static Matcher<String> blankOrNullString() { return anyOf(nullValue(), blankString()); }
    public static Matcher<String> equalToIgnoringCase(String other) { return text("%s in any case", other, other::equalsIgnoreCase); }
    public static Matcher<String> matchesPattern(String pattern) { return matchesPattern(Pattern.compile(pattern)); }
    public static Matcher<String> matchesPattern(Pattern pattern) { return text("a text that matches %s", pattern, pattern.asMatchPredicate()); }
    public static Matcher<String> matchesRegex(String pattern) { return matchesPattern(pattern); }
    public static <T> Matcher<T> hasToString(String text) { return hasToString(equalTo(text)); }
    public static <T> Matcher<T> hasToString(Matcher<? super String> text) { return of("the text %s", text, actual -> actual != null && text.matches(actual.toString())); }

    public static <T> Matcher<T> in(Collection<T> all) { return of("one of %s", all, all::contains); }
    public static <T> Matcher<T> isIn(Collection<T> all) { return in(all); }
    @SafeVarargs public static <T> Matcher<T> oneOf(T... all) { return in(Arrays.asList(all)); }
    @SafeVarargs public static <T> Matcher<T> isOneOf(T... all) { return oneOf(all); }

    public static <E> Matcher<Collection<? extends E>> empty() { return listing(new Object[0], true); }
    public static <E> Matcher<Iterable<? extends E>> emptyIterable() { return listing(new Object[0], true); }
    public static <E> Matcher<E[]> emptyArray() { return listing(new Object[0], true); }
    public static <E> Matcher<Collection<? extends E>> hasSize(int size) { return sized(equalTo(size)); }
    public static <E> Matcher<Collection<? extends E>> hasSize(Matcher<? super Integer> size) { return sized(size); }
    public static <E> Matcher<Iterable<E>> iterableWithSize(int size) { return sized(equalTo(size)); }
    public static <E> Matcher<E[]> arrayWithSize(int size) { return sized(equalTo(size)); }

    @SafeVarargs public static <E> Matcher<Iterable<? extends E>> contains(E... items) { return listing(items, true); }
    @SafeVarargs public static <E> Matcher<Iterable<? extends E>> contains(Matcher<? super E>... items) { return matching(Arrays.asList(items), true); }
    public static <E> Matcher<Iterable<? extends E>> contains(Matcher<? super E> item) { return matching(List.of(item), true); }
    public static <E> Matcher<Iterable<? extends E>> contains(List<Matcher<? super E>> items) { return matching(items, true); }
    @SafeVarargs public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(E... items) { return listing(items, false); }
    @SafeVarargs public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(Matcher<? super E>... items) { return matching(Arrays.asList(items), false); }
    public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(Collection<Matcher<? super E>> items) { return matching(List.copyOf(items), false); }
    @SafeVarargs public static <E> Matcher<E[]> arrayContaining(E... items) { return listing(items, true); }
    @SafeVarargs public static <E> Matcher<E[]> arrayContaining(Matcher<? super E>... items) { return matching(Arrays.asList(items), true); }
    @SafeVarargs public static <E> Matcher<E[]> arrayContainingInAnyOrder(E... items) { return listing(items, false); }
    @SafeVarargs public static <E> Matcher<E[]> arrayContainingInAnyOrder(Matcher<? super E>... items) { return matching(Arrays.asList(items), false); }
    public static <E> Matcher<E[]> hasItemInArray(E item) { return Matchers.<E>hasItemInArray(equalTo(item)); }
    public static <E> Matcher<E[]> hasItemInArray(Matcher<? super E> item) { return items("an item %s", item, all -> all.stream().anyMatch(item::matches)); }

    public static <K, V> Matcher<Map<? extends K, ? extends V>> hasEntry(K key, V value) { return entry(equalTo(key), equalTo(value)); }
    public static <K, V> Matcher<Map<? extends K, ? extends V>> hasEntry(Matcher<? super K> key, Matcher<? super V> value) { return entry(key, value); }
    public static <K> Matcher<Map<? extends K, ?>> hasKey(K key) { return entry(equalTo(key), anything()); }
    public static <K> Matcher<Map<? extends K, ?>> hasKey(Matcher<? super K> key) { return entry(key, anything()); }
    public static <V> Matcher<Map<?, ? extends V>> hasValue(V value) { return entry(anything(), equalTo(value)); }
    public static <V> Matcher<Map<?, ? extends V>> hasValue(Matcher<? super V> value) { return entry(anything(), value); }
    public static <K, V> Matcher<Map<? extends K, ? extends V>> anEmptyMap() { return new Stock<>("%s", "equal", Map.of(), Map.of()::equals); }
    public static <K, V> Matcher<Map<? extends K, ? extends V>> aMapWithSize(int size) { return of("%s entries", size, actual -> actual instanceof Map<?, ?> map && map.size() == size); }

    @SuppressWarnings("unchecked")
    private static <T extends Comparable<T>> Matcher<T> ordered(String words, T other, IntPredicate sign) {
        return of(words, other, actual -> actual != null && sign.test(((T) actual).compareTo(other)));
    }

    private static <T> Matcher<T> sized(Matcher<?> size) {
        return items("%s items", size, all -> size.matches(all.size()));
    }

    private static <T> Matcher<T> listing(Object[] items, boolean isOrdered) {
        Matcher<T> matcher = matching(equalToEach(items), isOrdered);
        return new Stock<>(isOrdered ? "%s" : "%s in any order", isOrdered ? "equal" : "unordered", items, matcher::matches);
    }

    private static <T> Matcher<T> matching(List<? extends Matcher<?>> wanted, boolean isOrdered) {
        return items("%s", wanted, all -> isOrdered ? Check.pairwise(wanted, all, Matcher::matches) : Check.inAnyOrder(wanted, all, Matcher::matches));
    }

    private static <T> Matcher<T> entry(Matcher<?> key, Matcher<?> value) {
        return of("an entry %s", List.of(key, value), actual -> actual instanceof Map<?, ?> map
                && map.entrySet().stream().anyMatch(one -> key.matches(one.getKey()) && value.matches(one.getValue())));
    }
}
