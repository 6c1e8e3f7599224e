package satsy;

import java.util.function.LongSupplier;

/** Counts the steps of a program, whose source {@link Metering} has made to call this. */
public final class Meter {
    /** Clearing this many items of an array takes about as long as a step. */
    private static final int ITEMS_IN_A_STEP = 2;
    private static final int CHECKS_IN_A_DOUBLING = 64;
    private static final int MOST_UNCHECKED_STEPS = 2048;

    private static long left;
    private static long items;
    private static long allowed;
    private static long nextCheck;
    private static LongSupplier allocated;
    private static long mostBytes;

    /** Unwinds a program that has exited or is out of steps. If it is caught, the next step throws it again. */
    static final class Halt extends Error {
        private static final long serialVersionUID = 1;

        Halt() {
            super(null, null, false, false);
        }
    }

    private Meter() {}

    public static void step(long steps) {
        left -= steps;
        if (left < nextCheck) {
            check();
        }
    }

    /** Memory is looked at often at first, since a text that doubles in each turn fills it in thirty. */
    private static void check() {
        if (left < 0 || allocated.getAsLong() > mostBytes) {
            throw halt(Run.SPENT);
        }
        nextCheck = Math.max(0, left - Math.min((allowed - left) / CHECKS_IN_A_DOUBLING, MOST_UNCHECKED_STEPS));
    }

    /** Charges for the first dimension of a new array. */
    public static int length(int length) {
        items = 1;
        return innerLength(length);
    }

    public static int innerLength(int length) {
        items *= Math.max(length, 0);
        step(1 + items / ITEMS_IN_A_STEP);
        return length;
    }

    public static void exit(int status) {
        throw halt(status == 0 ? Run.FINISHED : Run.FAILED);
    }

    static void allow(long steps) {
        left = steps;
        nextCheck = 0;
    }

    /** The steps are also spent once {@code counter} has risen by {@code bytes}. */
    static void allow(long steps, LongSupplier counter, long bytes) {
        allocated = counter;
        mostBytes = counter.getAsLong() + bytes;
        left = steps;
        allowed = steps;
        nextCheck = steps;
    }

    static long left() {
        return Math.max(left, 0);
    }

    static Halt halt(String ending) {
        Run.current.end(ending);
        allow(0);
        return new Halt();
    }
}
