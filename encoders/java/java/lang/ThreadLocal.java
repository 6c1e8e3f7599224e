package java.lang;

import java.util.Objects;
import java.util.function.Supplier;

/** An evaluation has one thread, so this is a variable that is initialised when first read. */
public class ThreadLocal<T> {
    private T value;
    private boolean present;

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> initial) {
        return new Supplied<S>(Objects.requireNonNull(initial));
    }

    protected T initialValue() {
        return null;
    }

    public T get() {
        if (!present) {
            value = initialValue();
            present = true;
        }
        return value;
    }

    public void set(T value) {
        this.value = value;
        present = true;
    }

    public void remove() {
        present = false;
    }

    private static final class Supplied<T> extends ThreadLocal<T> {
        private final Supplier<? extends T> initial;

        Supplied(Supplier<? extends T> initial) {
            this.initial = initial;
        }

        protected T initialValue() {
            return initial.get();
        }
    }
}
