package java.util.stream;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import satsy.stream.Recipe;

public interface Collector<T, A, R> {
    Supplier<A> supplier();

    BiConsumer<A, T> accumulator();

    BinaryOperator<A> combiner();

    Function<A, R> finisher();

    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(Supplier<R> start, BiConsumer<R, T> add,
            BinaryOperator<R> join, Characteristics... traits) {
        return Collector.<T, R, R>of(start, add, join, Function.<R>identity(), traits);
    }

    @SuppressWarnings("unchecked")
    static <T, A, R> Collector<T, A, R> of(Supplier<A> start, BiConsumer<A, T> add,
            BinaryOperator<A> join, Function<A, R> finish, Characteristics... traits) {
        if (start == null || add == null || join == null || finish == null) {
            throw new NullPointerException();
        }
        for (Characteristics trait : traits) {
            if (trait.equals(Characteristics.IDENTITY_FINISH)) {
                return (Collector<T, A, R>) Recipe.<T, A>into(start, add);
            }
        }
        return (Collector<T, A, R>) Recipe.<T, A, R>with(start, add, finish);
    }

    enum Characteristics {
        CONCURRENT,
        UNORDERED,
        IDENTITY_FINISH
    }
}
