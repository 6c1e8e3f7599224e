package satsy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;

/** What all the stand-ins' assertions come down to. While {@link Notes} are taken, none of them fails. */
public final class Check {
    private static final int LONGEST_VALUE = 120;

    public interface Action {
        void run() throws Throwable;
    }

    /** Ends a test whose assumption does not hold. */
    public static class Skip extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private Check() {}

    /** Each {@code %s} in the complaint shows one of the values. */
    public static void that(boolean holds, String complaint, Object... values) {
        if (!holds && !Notes.areTaken()) {
            throw new AssertionError(complaint.formatted(Arrays.stream(values).map(Check::show).toArray()));
        }
    }

    /** For a condition that may not be asked of a placeholder. */
    public static void that(BooleanSupplier condition, String complaint, Object... values) {
        that(Notes.areTaken() || condition.getAsBoolean(), complaint, values);
    }

    /** Notes what is expected, and checks the framework's own idea of that. */
    public static void expects(String kind, Object expected, Object actual, BooleanSupplier condition) {
        Notes.take(kind, actual, expected);
        that(condition, "expected %s but was %s", expected, actual);
    }

    public static void equal(Object expected, Object actual) {
        expects("equal", expected, actual, () -> expected == null ? actual == null : expected.equals(actual));
    }

    public static void unequal(Object unexpected, Object actual) {
        that(() -> !Objects.equals(unexpected, actual), "expected anything but %s", actual);
    }

    public static void deeplyEqual(Object expected, Object actual) {
        expects("equal", expected, actual, () -> Objects.deepEquals(expected, actual));
    }

    public static void same(Object expected, Object actual) {
        expects("equal", expected, actual, () -> expected == actual);
    }

    /** For two doubles, two floats, or two arrays of either. */
    public static void near(Object expected, Object actual, double delta) {
        expects(delta == 0 ? "equal" : "near", expected, actual, () -> isNear(expected, actual, delta));
    }

    public static void far(Object other, Object actual, double delta) {
        that(!isNear(other, actual, delta), "expected something further from %s but was %s", other, actual);
    }

    public static void instance(Class<?> type, Object actual) {
        Notes.take("class", actual, type.getSimpleName());
        that(type.isInstance(actual), "expected an instance of %s but was %s", type, actual);
    }

    /** Whether each of the wanted has an item of its own that agrees with it, and none is left. */
    public static <A, B> boolean inAnyOrder(List<A> wanted, List<B> items, BiPredicate<A, B> agree) {
        var left = new ArrayList<>(wanted);
        for (B item : items) {
            int index = 0;
            while (index < left.size() && !agree.test(left.get(index), item)) {
                index++;
            }
            if (index == left.size()) {
                return false;
            }
            left.remove(index);
        }
        return left.isEmpty();
    }

    public static boolean isNear(Object expected, Object actual, double delta) {
        if (expected == null || actual == null) {
            return expected == actual;
        } else if (expected instanceof Float one) {
            return one.equals(actual) || Math.abs(one - (Float) actual) <= delta;
        } else if (expected instanceof Double one) {
            return one.equals(actual) || Math.abs(one - (Double) actual) <= delta;
        }
        return pairwise(items(expected), items(actual), (one, other) -> isNear(one, other, delta));
    }

    public static <A, B> boolean pairwise(List<A> left, List<B> right, BiPredicate<A, B> agree) {
        boolean holds = left.size() == right.size();
        for (int index = 0; holds && index < left.size(); index++) {
            holds = agree.test(left.get(index), right.get(index));
        }
        return holds;
    }

    public static <T> T fail(String message) {
        throw new AssertionError(message == null ? "failed" : message);
    }

    public static void assume(boolean holds) {
        if (!holds) {
            throw new Skip();
        }
    }

    /** What it throws, or null. */
    public static Throwable thrownBy(Action action) {
        try {
            action.run();
            return null;
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    /** As {@link #thrownBy}, for code that should throw this class. */
    public static Throwable caught(Class<? extends Throwable> expected, Action action) {
        int calls = Notes.calls();
        Throwable thrown = thrownBy(action);
        if (Notes.areTaken()) {
            return Notes.thrownSince(calls, expected);
        } else if (thrown instanceof Meter.Halt || thrown instanceof Unbuilt || thrown instanceof OutOfMemoryError) {
            throw (Error) thrown;
        }
        return thrown;
    }

    public static <T extends Throwable> T raises(Class<T> expected, Action action) {
        Throwable thrown = caught(expected, action);
        if (!expected.isInstance(thrown) && !Notes.areTaken()) {
            String instead = thrown == null ? "nothing was" : "got " + show(thrown);
            throw new AssertionError("expected " + expected.getSimpleName() + " to be thrown but " + instead, thrown);
        }
        return expected.isInstance(thrown) ? expected.cast(thrown) : null;
    }

    /** Throws what the action does, checked or not. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> void unchecked(Action action) throws T {
        Throwable thrown = thrownBy(action);
        if (thrown != null) {
            throw (T) thrown;
        }
    }

    /** Those of an array or any other sequence. */
    public static List<Object> items(Object sequence) {
        that(sequence != null, "expected a sequence but was null");
        var items = new ArrayList<Object>();
        for (var each = Results.iterator(sequence == null ? List.of() : sequence); each.hasNext(); Meter.step(1)) {
            items.add(each.next());
        }
        return items;
    }

    public static String show(Object value) {
        String text;
        try {
            text = spelling(value);
        } catch (RuntimeException | StackOverflowError unprintable) {
            text = "a " + value.getClass().getSimpleName();
        }
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
    }

    private static String spelling(Object value) {
        if (value instanceof Throwable thrown) {
            return thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        } else if (value instanceof String) {
            return "\"" + value + "\"";
        }
        String listed = Arrays.deepToString(new Object[] {value});
        // The default text of an object has its hash, which differs from run to run.
        return listed.substring(1, listed.length() - 1).replaceAll("(?<=\\w)@[0-9a-f]{5,8}\\b", "");
    }
}
