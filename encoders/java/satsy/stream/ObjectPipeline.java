package satsy.stream;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import satsy.Native;

@SuppressWarnings("unchecked")
public final class ObjectPipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
    public ObjectPipeline(Flow<T> flow) {
        super(flow);
    }

    Stream<T> over(Flow<T> next) {
        return new ObjectPipeline<T>(next);
    }

    public Iterator<T> iterator() {
        return new FlowCursor<T>(take());
    }

    public Stream<T> filter(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        return filtered(test);
    }

    public Stream<T> takeWhile(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        return takenWhile(test);
    }

    public Stream<T> dropWhile(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        return droppedWhile(test);
    }

    public Stream<T> peek(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return watched(action);
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return over(new Stage.Sorted<T>(take(), order));
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> change) {
        Objects.requireNonNull(change);
        return new ObjectPipeline<R>(this.<R>mapped(change));
    }

    public IntStream mapToInt(ToIntFunction<? super T> change) {
        return new IntPipeline(this.<Integer>mapped(change::applyAsInt));
    }

    public LongStream mapToLong(ToLongFunction<? super T> change) {
        return new LongPipeline(this.<Long>mapped(change::applyAsLong));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> change) {
        return new DoublePipeline(this.<Double>mapped(change::applyAsDouble));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand) {
        Objects.requireNonNull(expand);
        return new ObjectPipeline<R>(this.<R>flattened(expand));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand) {
        Objects.requireNonNull(expand);
        return new IntPipeline(this.<Integer>flattened(expand));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> expand) {
        Objects.requireNonNull(expand);
        return new LongPipeline(this.<Long>flattened(expand));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> expand) {
        Objects.requireNonNull(expand);
        return new DoublePipeline(this.<Double>flattened(expand));
    }

    public void forEach(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        visit(action);
    }

    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    public boolean anyMatch(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        return finds(test, true);
    }

    public boolean allMatch(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        return !finds(test, false);
    }

    public boolean noneMatch(Predicate<? super T> test) {
        return !anyMatch(test);
    }

    public Optional<T> findFirst() {
        return reduced(null);
    }

    public Optional<T> findAny() {
        return reduced(null);
    }

    public Optional<T> min(Comparator<? super T> order) {
        return reduced(BinaryOperator.<T>minBy(order));
    }

    public Optional<T> max(Comparator<? super T> order) {
        return reduced(BinaryOperator.<T>maxBy(order));
    }

    public Optional<T> reduce(BinaryOperator<T> step) {
        Objects.requireNonNull(step);
        return reduced(step);
    }

    public T reduce(T start, BinaryOperator<T> step) {
        Objects.requireNonNull(step);
        return this.<T>folded(start, step);
    }

    public <U> U reduce(U start, BiFunction<U, ? super T, U> step, BinaryOperator<U> join) {
        Objects.requireNonNull(step);
        Objects.requireNonNull(join);
        return this.<U>folded(start, step);
    }

    public <R> R collect(
            Supplier<R> newResult, BiConsumer<R, ? super T> add, BiConsumer<R, R> join) {
        Objects.requireNonNull(add);
        Objects.requireNonNull(join);
        return this.<R>gathered(newResult, add);
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        Recipe<T, R> recipe = Recipe.<T, R>of(collector);
        return recipe.finish.apply(this.<Object>gathered(recipe.start, recipe.add));
    }

    public Object[] toArray() {
        return drain(take()).toArray();
    }

    public <A> A[] toArray(IntFunction<A[]> newArray) {
        Object[] items = toArray();
        A[] array = newArray.apply(items.length);
        if (array.length != items.length) {
            throw Native.unsupported("a stream that is given an array of another length");
        }
        Native.arrayCopy(items, 0, array, 0, items.length);
        return array;
    }

    public List<T> toList() {
        return Collections.unmodifiableList(Arrays.asList((T[]) toArray()));
    }
}
