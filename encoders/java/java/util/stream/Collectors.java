package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import satsy.Native;
import satsy.Orders;
import satsy.stream.Recipe;

@SuppressWarnings("unchecked")
public final class Collectors {
    private Collectors() {}

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(
            Supplier<C> newCollection) {
        return Recipe.<T, C>into(newCollection, (items, item) -> items.add(item));
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>());
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>());
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return Collectors.<T, List<T>, List<T>>then(
                Collectors.<T>toList(), items -> List.<T>copyOf(items));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.<T, Set<T>, Set<T>>then(
                Collectors.<T>toSet(), items -> Set.<T>copyOf(items));
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence separator) {
        return joining(separator, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence separator, CharSequence prefix, CharSequence suffix) {
        return Recipe.<CharSequence, StringJoiner, String>with(
                () -> new StringJoiner(separator, prefix, suffix),
                (text, part) -> text.add(part),
                text -> text.toString());
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(
            Collector<T, A, R> first, Function<R, RR> finish) {
        Objects.requireNonNull(finish);
        return (Collector<T, A, RR>) Collectors.<T, R, RR>then(first, finish);
    }

    private static <T, R, S> Collector<T, ?, S> then(
            Collector<T, ?, R> first, Function<R, S> finish) {
        Recipe<T, R> inner = Recipe.<T, R>of(first);
        return Recipe.<T, Object, S>with(
                inner.start, inner.add, state -> finish.apply(inner.finish.apply(state)));
    }

    /** A collector that hands to another what {@code feed} passes on for each item. */
    private static <T, U, R> Collector<T, ?, R> feeding(
            Collector<? super U, ?, R> next, BiConsumer<T, Consumer<U>> feed) {
        Recipe<U, R> inner = Recipe.<U, R>of(next);
        BiConsumer<Object, T> add = (state, item) -> feed.accept(
                item, passed -> inner.add.accept(state, passed));
        return Recipe.<T, Object, R>with(inner.start, add, inner.finish);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> change, Collector<? super U, A, R> next) {
        return Collectors.<T, U, R>feeding(next, (item, pass) -> pass.accept(change.apply(item)));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> test, Collector<? super T, A, R> next) {
        return Collectors.<T, T, R>feeding(next, (item, pass) -> {
            if (test.test(item)) {
                pass.accept(item);
            }
        });
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> expand,
            Collector<? super U, A, R> next) {
        return Collectors.<T, U, R>feeding(next, (item, pass) -> {
            Stream<? extends U> parts = expand.apply(item);
            if (parts != null) {
                parts.forEach(pass);
            }
        });
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> join) {
        Recipe<T, R1> left = Recipe.<T, R1>of(first);
        Recipe<T, R2> right = Recipe.<T, R2>of(second);
        BiConsumer<Object[], T> add = (both, item) -> {
            left.add.accept(both[0], item);
            right.add.accept(both[1], item);
        };
        return Recipe.<T, Object[], R>with(
                () -> new Object[] {left.start.get(), right.start.get()},
                add,
                both -> join.apply(left.finish.apply(both[0]), right.finish.apply(both[1])));
    }

    public static <T> Collector<T, ?, T> reducing(T start, BinaryOperator<T> step) {
        return Collectors.<T, T>reducing(start, item -> item, step);
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U start, Function<? super T, ? extends U> change, BinaryOperator<U> step) {
        return Recipe.<T, Object[], U>with(
                () -> new Object[] {start},
                (held, item) -> held[0] = step.apply((U) held[0], change.apply(item)),
                held -> (U) held[0]);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> step) {
        return Recipe.<T, List<T>, Optional<T>>with(
                () -> new ArrayList<T>(),
                (held, item) -> held.add(held.isEmpty() ? item : step.apply(held.remove(0), item)),
                held -> Optional.<T>ofNullable(held.isEmpty() ? null : held.get(0)));
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return Collectors.<T>reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return Collectors.<T>reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T>summingLong(item -> 1);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> number) {
        return Collectors.<T, Integer>reducing(
                0, item -> number.applyAsInt(item), (sum, more) -> sum + more);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> number) {
        return Collectors.<T, Long>reducing(
                0L, item -> number.applyAsLong(item), (sum, more) -> sum + more);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.<T, DoubleSummaryStatistics, Double>then(
                Collectors.<T>summarizingDouble(number), summary -> summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) {
        return Collectors.<T>averagingLong(item -> number.applyAsInt(item));
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> number) {
        return Collectors.<T, LongSummaryStatistics, Double>then(
                Collectors.<T>summarizingLong(number), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.<T, DoubleSummaryStatistics, Double>then(
                Collectors.<T>summarizingDouble(number), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(
            ToIntFunction<? super T> number) {
        return Recipe.<T, IntSummaryStatistics>into(IntSummaryStatistics::new,
                (summary, item) -> summary.accept(number.applyAsInt(item)));
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(
            ToLongFunction<? super T> number) {
        return Recipe.<T, LongSummaryStatistics>into(LongSummaryStatistics::new,
                (summary, item) -> summary.accept(number.applyAsLong(item)));
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
            ToDoubleFunction<? super T> number) {
        return Recipe.<T, DoubleSummaryStatistics>into(DoubleSummaryStatistics::new,
                (summary, item) -> summary.accept(number.applyAsDouble(item)));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
            Function<? super T, ? extends K> keyOf) {
        return Collectors.<T, K, Object, List<T>>groupingBy(
                keyOf, Recipe.<T, List<T>>of(Collectors.<T>toList()));
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> keyOf, Collector<? super T, A, D> perGroup) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(
                keyOf, () -> new HashMap<K, D>(), perGroup);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> keyOf, Supplier<M> newMap,
            Collector<? super T, A, D> perGroup) {
        Recipe<T, D> group = Recipe.<T, D>of(perGroup);
        BiConsumer<Map<K, Object>, T> add = (groups, item) -> {
            K key = keyOf.apply(item);
            Objects.requireNonNull(key, "element cannot be mapped to a null key");
            group.add.accept(groups.computeIfAbsent(key, absent -> group.start.get()), item);
        };
        Function<Map<K, Object>, M> finish = groups -> {
            for (Map.Entry<K, Object> entry : Orders.any(groups.entrySet())) {
                entry.setValue(group.finish.apply(entry.getValue()));
            }
            return (M) groups;
        };
        return Recipe.<T, Map<K, Object>, M>with(() -> (Map<K, Object>) newMap.get(), add, finish);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(
            Predicate<? super T> test) {
        return Collectors.<T, List<T>, Object>partitioningBy(
                test, Recipe.<T, List<T>>of(Collectors.<T>toList()));
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> perPart) {
        Recipe<T, D> part = Recipe.<T, D>of(perPart);
        Function<Object[], Map<Boolean, D>> finish = parts -> {
            D passing = part.finish.apply(parts[0]);
            return new Partition<D>(part.finish.apply(parts[1]), passing);
        };
        return Recipe.<T, Object[], Map<Boolean, D>>with(
                () -> new Object[] {part.start.get(), part.start.get()},
                (parts, item) -> part.add.accept(parts[test.test(item) ? 0 : 1], item),
                finish);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> keyOf, Function<? super T, ? extends U> valueOf) {
        return Recipe.<T, Map<K, U>>into(() -> new HashMap<K, U>(), (map, item) -> {
            K key = keyOf.apply(item);
            U value = valueOf.apply(item);
            if (map.putIfAbsent(key, Objects.requireNonNull(value)) != null) {
                throw new IllegalStateException(Native.UNKNOWN_MESSAGE);
            }
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> keyOf,
            Function<? super T, ? extends U> valueOf, BinaryOperator<U> join) {
        return Collectors.<T, K, U, Map<K, U>>toMap(
                keyOf, valueOf, join, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> keyOf, Function<? super T, ? extends U> valueOf,
            BinaryOperator<U> join, Supplier<M> newMap) {
        return Recipe.<T, M>into(
                newMap, (map, item) -> map.merge(keyOf.apply(item), valueOf.apply(item), join));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> keyOf, Function<? super T, ? extends U> valueOf) {
        return Collectors.<T, K, U>frozen(Collectors.<T, K, U>toMap(keyOf, valueOf));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> keyOf, Function<? super T, ? extends U> valueOf,
            BinaryOperator<U> join) {
        return Collectors.<T, K, U>frozen(Collectors.<T, K, U>toMap(keyOf, valueOf, join));
    }

    private static <T, K, U> Collector<T, ?, Map<K, U>> frozen(Collector<T, ?, Map<K, U>> toMap) {
        return Collectors.<T, Map<K, U>, Map<K, U>>then(toMap, map -> Map.<K, U>copyOf(map));
    }
}
