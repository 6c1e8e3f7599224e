package satsy;

/** Counts the steps of a program, whose source {@link Metering} has made to call this. */
public final class Meter {
    /** Clearing this many items of an array takes about as long as a step. */
    private static final int ITEMS_IN_A_STEP = 2;

    private static long left;
    private static long items;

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
        if (left < 0) {
            throw halt(Run.SPENT);
        }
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
    }

    static long left() {
        return Math.max(left, 0);
    }

    static Halt halt(String ending) {
        Run.current.end(ending);
        left = 0;
        return new Halt();
    }
}
