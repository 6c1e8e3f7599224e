package satsy.stream;

import java.util.ArrayList;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import satsy.Failures;
import satsy.Native;

/** What streams of objects and of numbers share. Numbers flow as their boxes. */
@SuppressWarnings("unchecked")
abstract class Pipeline<T, S> {
    private Flow<T> flow;

    Pipeline(Flow<T> flow) {
        this.flow = flow;
    }

    /** A stream of this kind. */
    abstract S over(Flow<T> next);

    /** A stream can be used only once. */
    final Flow<T> take() {
        if (flow == null) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
        Flow<T> taken = flow;
        flow = null;
        return taken;
    }

    final Flow<T> begin() {
        Flow<T> items = take();
        items.begin();
        return items;
    }

    static <T> Flow<T> flowOf(Object stream) {
        if (!(Objects.requireNonNull(stream) instanceof Pipeline)) {
            throw Native.unsupported("a stream of a class outside the JDK");
        }
        return ((Pipeline<T, Object>) stream).take();
    }

    static <T> ArrayList<T> drain(Flow<T> flow) {
        ArrayList<T> items = new ArrayList<T>();
        for (flow.begin(); flow.advance(); ) {
            items.add(flow.item);
        }
        return items;
    }

    public void close() {
        flow = null;
    }

    public boolean isParallel() {
        return false;
    }

    public S sequential() {
        return (S) this;
    }

    public S distinct() {
        return over(new Stage.Distinct<T>(take()));
    }

    public S sorted() {
        Flow<T> items = take();
        return over(items.isSorted ? items : new Stage.Sorted<T>(items, null));
    }

    public S limit(long count) {
        return sliced(0, count);
    }

    public S skip(long count) {
        return count == 0 ? (S) this : sliced(count, Long.MAX_VALUE);
    }

    private S sliced(long toSkip, long toGive) {
        if (toSkip < 0 | toGive < 0) {
            throw Failures.argument();
        }
        return over(new Stage.Sliced<T>(take(), toSkip, toGive));
    }

    public long count() {
        Flow<T> items = take();
        long count = items.size();
        if (count >= 0) {
            return count;
        }
        count = 0;
        for (items.begin(); items.advance(); ) {
            count++;
        }
        return count;
    }

    final S filtered(Predicate<? super T> test) {
        return over(new Stage.Filtered<T>(take(), test));
    }

    final S takenWhile(Predicate<? super T> test) {
        return over(new Stage.Taken<T>(take(), test));
    }

    final S droppedWhile(Predicate<? super T> test) {
        boolean[] hasFailed = {false};
        return filtered(item -> {
            hasFailed[0] = hasFailed[0] || !test.test(item);
            return hasFailed[0];
        });
    }

    final S watched(Consumer<? super T> action) {
        Function<T, T> watch = item -> {
            action.accept(item);
            return item;
        };
        return over(new Stage.Mapped<T, T>(take(), watch, true));
    }

    final <R> Flow<R> mapped(Function<? super T, ? extends R> change) {
        return new Stage.Mapped<T, R>(take(), change, false);
    }

    final <R> Flow<R> flattened(Function<? super T, ?> expand) {
        return new Stage.Flattened<T, R>(take(), expand);
    }

    final void visit(Consumer<? super T> action) {
        for (Flow<T> items = begin(); items.advance(); ) {
            action.accept(items.item);
        }
    }

    /** Whether the test gives this answer for some item. */
    final boolean finds(Predicate<? super T> test, boolean answer) {
        for (Flow<T> items = begin(); items.advance(); ) {
            if (test.test(items.item) == answer) {
                items.leave();
                return true;
            }
        }
        return false;
    }

    final <R> R folded(R start, BiFunction<R, ? super T, R> step) {
        R result = start;
        for (Flow<T> items = begin(); items.advance(); ) {
            result = step.apply(result, items.item);
        }
        return result;
    }

    /** The first item, combined in turn with the others unless {@code step} is null. */
    final Optional<T> reduced(BinaryOperator<T> step) {
        Flow<T> items = begin();
        if (!items.advance()) {
            return Optional.empty();
        }
        T result = items.item;
        while (step != null && items.advance()) {
            result = step.apply(result, items.item);
        }
        items.leave();
        return Optional.of(result);
    }

    final <R> R gathered(Supplier<R> newResult, BiConsumer<R, ? super T> add) {
        Flow<T> items = take();
        R result = newResult.get();
        for (items.begin(); items.advance(); ) {
            add.accept(result, items.item);
        }
        return result;
    }

    /** A new array of a primitive type. */
    final Object unboxed(Class<?> itemType) {
        Object[] items = drain(take()).toArray();
        Object array = Native.newArray(itemType, items.length);
        for (int i = 0; i < items.length; i++) {
            Native.arraySet(array, i, items[i]);
        }
        return array;
    }
}
