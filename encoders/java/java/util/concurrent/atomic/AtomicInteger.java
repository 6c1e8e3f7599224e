package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

@SuppressWarnings("serial")
public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public final int get() {
        return value;
    }

    public final void set(int value) {
        this.value = value;
    }

    public final int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(int expected, int next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    public final int getAndAdd(int amount) {
        return getAndSet(value + amount);
    }

    public final int addAndGet(int amount) {
        return value += amount;
    }

    public final int getAndIncrement() {
        return value++;
    }

    public final int getAndDecrement() {
        return value--;
    }

    public final int incrementAndGet() {
        return ++value;
    }

    public final int decrementAndGet() {
        return --value;
    }

    public final int getAndUpdate(IntUnaryOperator change) {
        return getAndSet(change.applyAsInt(value));
    }

    public final int updateAndGet(IntUnaryOperator change) {
        return value = change.applyAsInt(value);
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator combine) {
        return getAndSet(combine.applyAsInt(value, operand));
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator combine) {
        return value = combine.applyAsInt(value, operand);
    }

    public int intValue() {
        return value;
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
