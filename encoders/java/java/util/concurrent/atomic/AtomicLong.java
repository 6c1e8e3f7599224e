package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

@SuppressWarnings("serial")
public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final void set(long value) {
        this.value = value;
    }

    public final long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(long expected, long next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    public final long getAndAdd(long amount) {
        return getAndSet(value + amount);
    }

    public final long addAndGet(long amount) {
        return value += amount;
    }

    public final long getAndIncrement() {
        return value++;
    }

    public final long getAndDecrement() {
        return value--;
    }

    public final long incrementAndGet() {
        return ++value;
    }

    public final long decrementAndGet() {
        return --value;
    }

    public final long getAndUpdate(LongUnaryOperator change) {
        return getAndSet(change.applyAsLong(value));
    }

    public final long updateAndGet(LongUnaryOperator change) {
        return value = change.applyAsLong(value);
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator combine) {
        return getAndSet(combine.applyAsLong(value, operand));
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator combine) {
        return value = combine.applyAsLong(value, operand);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return String.valueOf(value);
    }
}
