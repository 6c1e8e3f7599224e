package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class Optional<T> {
    private static final Optional<Object> EMPTY = new Optional<Object>(null);

    private final T value;

    private Optional(T value) {
        this.value = value;
    }

    @SuppressWarnings("unchecked")
    public static <T> Optional<T> empty() {
        return (Optional<T>) EMPTY;
    }

    public static <T> Optional<T> of(T value) {
        return new Optional<T>(Objects.requireNonNull(value));
    }

    public static <T> Optional<T> ofNullable(T value) {
        if (value == null) {
            return empty();
        }
        return new Optional<T>(value);
    }

    public T get() {
        return orElseThrow();
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isEmpty() {
        return value == null;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) {
            action.accept(value);
        }
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) {
            action.accept(value);
        } else {
            otherwise.run();
        }
    }

    public Optional<T> filter(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        if (value == null || test.test(value)) {
            return this;
        }
        return empty();
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> change) {
        Objects.requireNonNull(change);
        U changed = value == null ? null : change.apply(value);
        return ofNullable(changed);
    }

    @SuppressWarnings("unchecked")
    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> change) {
        Objects.requireNonNull(change);
        if (value == null) {
            return empty();
        }
        return (Optional<U>) Objects.requireNonNull(change.apply(value));
    }

    @SuppressWarnings("unchecked")
    public Optional<T> or(Supplier<? extends Optional<? extends T>> fallback) {
        Objects.requireNonNull(fallback);
        return value != null ? this : (Optional<T>) Objects.requireNonNull(fallback.get());
    }

    public Stream<T> stream() {
        return Stream.ofNullable(value);
    }

    public T orElse(T fallback) {
        return value != null ? value : fallback;
    }

    public T orElseGet(Supplier<? extends T> fallback) {
        return value != null ? value : fallback.get();
    }

    public T orElseThrow() {
        if (value == null) {
            throw new NoSuchElementException("No value present");
        }
        return value;
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (value == null) {
            throw failure.get();
        }
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Optional && Objects.equals(value, ((Optional<?>) other).value);
    }

    public int hashCode() {
        return Objects.hashCode(value);
    }

    public String toString() {
        return value == null ? "Optional.empty" : "Optional[" + value + "]";
    }
}
