package satsy.stream;

import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class LongPipeline extends Pipeline<Long, LongStream> implements LongStream {
    public LongPipeline(Flow<Long> flow) {
        super(flow);
    }

    LongStream over(Flow<Long> next) {
        return new LongPipeline(next);
    }

    public LongStream filter(LongPredicate test) {
        return filtered(test::test);
    }

    public LongStream takeWhile(LongPredicate test) {
        return takenWhile(test::test);
    }

    public LongStream dropWhile(LongPredicate test) {
        return droppedWhile(test::test);
    }

    public LongStream peek(LongConsumer action) {
        return watched(action::accept);
    }

    public LongStream map(LongUnaryOperator change) {
        return over(this.<Long>mapped(change::applyAsLong));
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> change) {
        return new ObjectPipeline<U>(this.<U>mapped(change::apply));
    }

    public IntStream mapToInt(LongToIntFunction change) {
        return new IntPipeline(this.<Integer>mapped(change::applyAsInt));
    }

    public DoubleStream mapToDouble(LongToDoubleFunction change) {
        return new DoublePipeline(this.<Double>mapped(change::applyAsDouble));
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(new Stage.Mapped<Long, Double>(take(), Long::doubleValue, true));
    }

    public Stream<Long> boxed() {
        return new ObjectPipeline<Long>(take());
    }

    public LongStream flatMap(LongFunction<? extends LongStream> expand) {
        return over(this.<Long>flattened(expand::apply));
    }

    public void forEach(LongConsumer action) {
        visit(action::accept);
    }

    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    public boolean anyMatch(LongPredicate test) {
        return finds(test::test, true);
    }

    public boolean allMatch(LongPredicate test) {
        return !finds(test::test, false);
    }

    public boolean noneMatch(LongPredicate test) {
        return !anyMatch(test);
    }

    public long sum() {
        return reduce(0, (sum, number) -> sum + number);
    }

    public OptionalLong min() {
        return reduce(Math::min);
    }

    public OptionalLong max() {
        return reduce(Math::max);
    }

    public OptionalDouble average() {
        LongSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty()
                : OptionalDouble.of(summary.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics summary = new LongSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public OptionalLong findFirst() {
        return unbox(reduced(null));
    }

    public OptionalLong findAny() {
        return findFirst();
    }

    public OptionalLong reduce(LongBinaryOperator step) {
        return unbox(reduced(step::applyAsLong));
    }

    public long reduce(long start, LongBinaryOperator step) {
        return this.<Long>folded(start, step::applyAsLong);
    }

    public <R> R collect(Supplier<R> newResult, ObjLongConsumer<R> add, BiConsumer<R, R> join) {
        Objects.requireNonNull(join);
        return this.<R>gathered(newResult, add::accept);
    }

    public long[] toArray() {
        return (long[]) unboxed(long.class);
    }

    public PrimitiveIterator.OfLong iterator() {
        return new Cursor(take());
    }

    private static OptionalLong unbox(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }

    private static final class Cursor extends FlowCursor<Long> implements PrimitiveIterator.OfLong {
        Cursor(Flow<Long> flow) {
            super(flow);
        }

        public long nextLong() {
            return next();
        }
    }
}
