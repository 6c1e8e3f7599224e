package java.util;

import java.util.function.Supplier;
import satsy.Failures;
import satsy.Searchable;

@Searchable
public final class Objects {
    private Objects() {}

    /** Tells whether two values are equal, where null equals only null. */
    public static boolean equals(Object left, Object right) {
        // Comparing two strings or boxes by identity could be unsupported, and is never needed.
        if (left instanceof String || left instanceof Number || left instanceof Character) {
            return left.equals(right);
        }
        return left == right || left != null && left.equals(right);
    }

    /** Tells whether two values are equal, comparing nested arrays by their items. */
    public static boolean deepEquals(Object left, Object right) {
        return Arrays.deepEquals(new Object[] {left}, new Object[] {right});
    }

    /** Computes the hash code of a value, or zero for null. */
    public static int hashCode(Object value) {
        return value == null ? 0 : value.hashCode();
    }

    /** Combines the hash codes of several values. */
    public static int hash(Object... values) {
        return Arrays.hashCode(values);
    }

    /** Converts a value, or null, to text. */
    public static String toString(Object value) {
        return String.valueOf(value);
    }

    /** Converts a value to text, with a default for null. */
    public static String toString(Object value, String whenNull) {
        return value == null ? whenNull : value.toString();
    }

    /** Orders two values by a comparator, unless they are the same object. */
    public static <T> int compare(T left, T right, Comparator<? super T> order) {
        return left == right ? 0 : order.compare(left, right);
    }

    /** Tells whether a value is null. */
    public static boolean isNull(Object value) {
        return value == null;
    }

    /** Tells whether a value is other than null. */
    public static boolean nonNull(Object value) {
        return value != null;
    }

    /** Passes a value through, and throws on null. */
    public static <T> T requireNonNull(T value) {
        if (value == null) {
            throw new NullPointerException();
        }
        return value;
    }

    /** Passes a value through, and throws with a message on null. */
    public static <T> T requireNonNull(T value, String message) {
        if (value == null) {
            throw new NullPointerException(message);
        }
        return value;
    }

    /** Passes a value through, and throws with a computed message on null. */
    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value == null) {
            throw new NullPointerException(message == null ? null : message.get());
        }
        return value;
    }

    /** Gives a value, or a default in place of null. */
    public static <T> T requireNonNullElse(T value, T fallback) {
        if (value == null && fallback == null) {
            throw Failures.nullPointer();
        }
        return value == null ? fallback : value;
    }

    /** Gives a value, or a computed default in place of null. */
    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) {
        return value == null ? requireNonNullElse(value, fallback.get()) : value;
    }

    /** Passes an index through if it is within a length, and throws otherwise. */
    public static int checkIndex(int index, int length) {
        return (int) checkIndex((long) index, (long) length);
    }

    /** Passes a long index through if it is within a length, and throws otherwise. */
    public static long checkIndex(long index, long length) {
        if (index < 0 | index >= length) {
            throw Failures.index();
        }
        return index;
    }

    /** Gives the start of a range if the range is within a length, and throws otherwise. */
    public static int checkFromToIndex(int from, int to, int length) {
        return (int) checkFromToIndex((long) from, (long) to, (long) length);
    }

    /** Gives the start of a long range if the range is within a length, and throws otherwise. */
    public static long checkFromToIndex(long from, long to, long length) {
        if (from < 0 | from > to | to > length) {
            throw Failures.index();
        }
        return from;
    }

    /** Gives an offset if so many items from there are within a length, and throws otherwise. */
    public static int checkFromIndexSize(int from, int size, int length) {
        return (int) checkFromIndexSize((long) from, (long) size, (long) length);
    }

    /** Gives a long offset if so many items from there are within a length, or throws. */
    public static long checkFromIndexSize(long from, long size, long length) {
        // A negative size or an overflow puts the end before the start.
        return checkFromToIndex(from, from + size, length);
    }
}
