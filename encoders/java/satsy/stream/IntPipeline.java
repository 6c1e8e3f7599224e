package satsy.stream;

import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class IntPipeline extends Pipeline<Integer, IntStream> implements IntStream {
    public IntPipeline(Flow<Integer> flow) {
        super(flow);
    }

    IntStream over(Flow<Integer> next) {
        return new IntPipeline(next);
    }

    public IntStream filter(IntPredicate test) {
        return filtered(test::test);
    }

    public IntStream takeWhile(IntPredicate test) {
        return takenWhile(test::test);
    }

    public IntStream dropWhile(IntPredicate test) {
        return droppedWhile(test::test);
    }

    public IntStream peek(IntConsumer action) {
        return watched(action::accept);
    }

    public IntStream map(IntUnaryOperator change) {
        return over(this.<Integer>mapped(change::applyAsInt));
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> change) {
        return new ObjectPipeline<U>(this.<U>mapped(change::apply));
    }

    public LongStream mapToLong(IntToLongFunction change) {
        return new LongPipeline(this.<Long>mapped(change::applyAsLong));
    }

    public DoubleStream mapToDouble(IntToDoubleFunction change) {
        return new DoublePipeline(this.<Double>mapped(change::applyAsDouble));
    }

    public LongStream asLongStream() {
        return new LongPipeline(new Stage.Mapped<Integer, Long>(take(), Integer::longValue, true));
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(
                new Stage.Mapped<Integer, Double>(take(), Integer::doubleValue, true));
    }

    public Stream<Integer> boxed() {
        return new ObjectPipeline<Integer>(take());
    }

    public IntStream flatMap(IntFunction<? extends IntStream> expand) {
        return over(this.<Integer>flattened(expand::apply));
    }

    public void forEach(IntConsumer action) {
        visit(action::accept);
    }

    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    public boolean anyMatch(IntPredicate test) {
        return finds(test::test, true);
    }

    public boolean allMatch(IntPredicate test) {
        return !finds(test::test, false);
    }

    public boolean noneMatch(IntPredicate test) {
        return !anyMatch(test);
    }

    public int sum() {
        return reduce(0, (sum, number) -> sum + number);
    }

    public OptionalInt min() {
        return reduce(Math::min);
    }

    public OptionalInt max() {
        return reduce(Math::max);
    }

    public OptionalDouble average() {
        IntSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty()
                : OptionalDouble.of(summary.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics summary = new IntSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public OptionalInt findFirst() {
        return unbox(reduced(null));
    }

    public OptionalInt findAny() {
        return findFirst();
    }

    public OptionalInt reduce(IntBinaryOperator step) {
        return unbox(reduced(step::applyAsInt));
    }

    public int reduce(int start, IntBinaryOperator step) {
        return this.<Integer>folded(start, step::applyAsInt);
    }

    public <R> R collect(Supplier<R> newResult, ObjIntConsumer<R> add, BiConsumer<R, R> join) {
        Objects.requireNonNull(join);
        return this.<R>gathered(newResult, add::accept);
    }

    public int[] toArray() {
        return (int[]) unboxed(int.class);
    }

    public PrimitiveIterator.OfInt iterator() {
        return new Cursor(take());
    }

    private static OptionalInt unbox(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }

    private static final class Cursor extends FlowCursor<Integer>
            implements PrimitiveIterator.OfInt {
        Cursor(Flow<Integer> flow) {
            super(flow);
        }

        public int nextInt() {
            return next();
        }
    }
}
