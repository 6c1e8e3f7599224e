package satsy.stream;

import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class DoublePipeline extends Pipeline<Double, DoubleStream> implements DoubleStream {
    public DoublePipeline(Flow<Double> flow) {
        super(flow);
    }

    DoubleStream over(Flow<Double> next) {
        return new DoublePipeline(next);
    }

    public DoubleStream filter(DoublePredicate test) {
        return filtered(test::test);
    }

    public DoubleStream takeWhile(DoublePredicate test) {
        return takenWhile(test::test);
    }

    public DoubleStream dropWhile(DoublePredicate test) {
        return droppedWhile(test::test);
    }

    public DoubleStream peek(DoubleConsumer action) {
        return watched(action::accept);
    }

    public DoubleStream map(DoubleUnaryOperator change) {
        return over(this.<Double>mapped(change::applyAsDouble));
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> change) {
        return new ObjectPipeline<U>(this.<U>mapped(change::apply));
    }

    public IntStream mapToInt(DoubleToIntFunction change) {
        return new IntPipeline(this.<Integer>mapped(change::applyAsInt));
    }

    public LongStream mapToLong(DoubleToLongFunction change) {
        return new LongPipeline(this.<Long>mapped(change::applyAsLong));
    }

    public Stream<Double> boxed() {
        return new ObjectPipeline<Double>(take());
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> expand) {
        return over(this.<Double>flattened(expand::apply));
    }

    public void forEach(DoubleConsumer action) {
        visit(action::accept);
    }

    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    public boolean anyMatch(DoublePredicate test) {
        return finds(test::test, true);
    }

    public boolean allMatch(DoublePredicate test) {
        return !finds(test::test, false);
    }

    public boolean noneMatch(DoublePredicate test) {
        return !anyMatch(test);
    }

    public double sum() {
        return summaryStatistics().getSum();
    }

    public OptionalDouble min() {
        return reduce(Math::min);
    }

    public OptionalDouble max() {
        return reduce(Math::max);
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty()
                : OptionalDouble.of(summary.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public OptionalDouble findFirst() {
        return unbox(reduced(null));
    }

    public OptionalDouble findAny() {
        return findFirst();
    }

    public OptionalDouble reduce(DoubleBinaryOperator step) {
        return unbox(reduced(step::applyAsDouble));
    }

    public double reduce(double start, DoubleBinaryOperator step) {
        return this.<Double>folded(start, step::applyAsDouble);
    }

    public <R> R collect(Supplier<R> newResult, ObjDoubleConsumer<R> add, BiConsumer<R, R> join) {
        Objects.requireNonNull(join);
        return this.<R>gathered(newResult, add::accept);
    }

    public double[] toArray() {
        return (double[]) unboxed(double.class);
    }

    public PrimitiveIterator.OfDouble iterator() {
        return new Cursor(take());
    }

    private static OptionalDouble unbox(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }

    private static final class Cursor extends FlowCursor<Double>
            implements PrimitiveIterator.OfDouble {
        Cursor(Flow<Double> flow) {
            super(flow);
        }

        public double nextDouble() {
            return next();
        }
    }
}
