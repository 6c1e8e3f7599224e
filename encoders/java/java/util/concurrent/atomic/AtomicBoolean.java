package java.util.concurrent.atomic;

import java.io.Serializable;

@SuppressWarnings("serial")
public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public final boolean get() {
        return value;
    }

    public final void set(boolean value) {
        this.value = value;
    }

    public final boolean getAndSet(boolean next) {
        boolean old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(boolean expected, boolean next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    public String toString() {
        return String.valueOf(value);
    }
}
