package satsy.stream;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;

/** A collector for a stream that is not parallel, so that its results never need joining. */
@SuppressWarnings("unchecked")
public final class Recipe<T, R> implements Collector<T, Object, R> {
    public final Supplier<Object> start;
    public final BiConsumer<Object, T> add;
    public final Function<Object, R> finish;

    private Recipe(Object start, Object add, Object finish) {
        this.start = (Supplier<Object>) start;
        this.add = (BiConsumer<Object, T>) add;
        this.finish = (Function<Object, R>) finish;
    }

    public static <T, A, R> Recipe<T, R> with(
            Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {
        return new Recipe<T, R>(start, add, finish);
    }

    /** A collector whose result is the very thing that the items are added to. */
    public static <T, R> Recipe<T, R> into(Supplier<R> start, BiConsumer<R, T> add) {
        return new Recipe<T, R>(start, add, Function.<R>identity());
    }

    public static <T, R> Recipe<T, R> of(Collector<? super T, ?, R> collector) {
        if (collector instanceof Recipe) {
            return (Recipe<T, R>) collector;
        }
        boolean isFinished = collector.characteristics()
                .contains(Collector.Characteristics.IDENTITY_FINISH);
        Object finish = isFinished ? Function.<R>identity() : collector.finisher();
        return new Recipe<T, R>(collector.supplier(), collector.accumulator(), finish);
    }

    public Supplier<Object> supplier() {
        return start;
    }

    public BiConsumer<Object, T> accumulator() {
        return add;
    }

    public Function<Object, R> finisher() {
        return finish;
    }

    public native BinaryOperator<Object> combiner();

    public native Set<Collector.Characteristics> characteristics();
}
