package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

@SuppressWarnings("serial")
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final void set(V value) {
        this.value = value;
    }

    public final V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(V expected, V next) {
        boolean isExpected = value == expected;
        if (isExpected) {
            value = next;
        }
        return isExpected;
    }

    public final V getAndUpdate(UnaryOperator<V> change) {
        return getAndSet(change.apply(value));
    }

    public final V updateAndGet(UnaryOperator<V> change) {
        return value = change.apply(value);
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> combine) {
        return getAndSet(combine.apply(value, operand));
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> combine) {
        return value = combine.apply(value, operand);
    }

    public String toString() {
        return String.valueOf(value);
    }
}
