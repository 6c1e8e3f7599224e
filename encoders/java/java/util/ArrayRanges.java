package java.util;

import satsy.Failures;
import satsy.Native;

/** What Arrays does alike for every item type. Boxes compare, hash and print as Arrays must. */
final class ArrayRanges {
    private ArrayRanges() {}

    /** Checks that a range lies in an array, and gives its length. */
    static int check(int length, int from, int to) {
        if (from > to) {
            throw Failures.argument();
        }
        if (from < 0 | to > length) {
            throw Failures.arrayIndex();
        }
        return to - from;
    }

    static Object newLike(Object array, int length) {
        return Native.newArray(Native.itemType(Native.classOf(array)), length);
    }

    static Object resize(Object array, int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(Native.UNKNOWN_MESSAGE);
        }
        return slice(array, 0, length);
    }

    /** Pads with zeros or nulls beyond the end of the array. */
    static Object slice(Object array, int from, int to) {
        if (from > to) {
            throw Failures.argument();
        }
        int length = Native.arrayLength(Objects.requireNonNull(array));
        if (from < 0 && to - from < 0) {
            throw Native.unsupported("a range whose length overflows");
        }
        if (from < 0 | from > length) {
            throw Failures.arrayIndex();
        }
        Object slice = newLike(array, to - from);
        Native.arrayCopy(array, from, slice, 0, Math.min(to, length) - from);
        return slice;
    }

    static int search(Object array, int from, int to, Object key, Comparator<?> order) {
        check(Native.arrayLength(Objects.requireNonNull(array)), from, to);
        int low = from;
        int high = to - 1;
        while (low <= high) {
            int middle = (low + high) / 2;
            int side = Items.compare(Native.arrayGet(array, middle), key, order);
            if (side == 0) {
                return middle;
            }
            if (side < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    static boolean equal(Object left, Object right) {
        if (left == null || right == null) {
            return left == right;
        }
        return Native.arrayLength(left) == Native.arrayLength(right) && mismatch(left, right) < 0;
    }

    static boolean equalDeep(Object left, Object right) {
        if (!(left instanceof Object[] && right instanceof Object[])) {
            boolean areAlike =
                    isArray(left) && right != null && left.getClass() == right.getClass();
            return areAlike ? equal(left, right) : Objects.equals(left, right);
        }
        Object[] lefts = (Object[]) left;
        Object[] rights = (Object[]) right;
        boolean isEqual = lefts.length == rights.length;
        for (int i = 0; isEqual && lefts != rights && i < lefts.length; i++) {
            isEqual = equalDeep(lefts[i], rights[i]);
        }
        return isEqual;
    }

    static int mismatch(Object left, Object right) {
        int leftLength = Native.arrayLength(Objects.requireNonNull(left));
        int rightLength = Native.arrayLength(Objects.requireNonNull(right));
        int shared = Math.min(leftLength, rightLength);
        for (int i = 0; i < shared; i++) {
            if (!Objects.equals(Native.arrayGet(left, i), Native.arrayGet(right, i))) {
                return i;
            }
        }
        return leftLength == rightLength ? -1 : shared;
    }

    static int compare(Object left, Object right) {
        if (left == null || right == null) {
            return Boolean.compare(left != null, right != null);
        }
        int shared = Math.min(Native.arrayLength(left), Native.arrayLength(right));
        for (int i = 0; i < shared; i++) {
            int side = compareItems(Native.arrayGet(left, i), Native.arrayGet(right, i));
            if (side != 0) {
                return side;
            }
        }
        return Native.arrayLength(left) - Native.arrayLength(right);
    }

    private static int compareItems(Object left, Object right) {
        if (left == null || right == null) {
            return Boolean.compare(left != null, right != null);
        }
        return Items.compare(left, right, null);
    }

    static int hash(Object array, boolean isDeep) {
        if (array == null) {
            return 0;
        }
        int hash = 1;
        for (int i = 0; i < Native.arrayLength(array); i++) {
            Object item = Native.arrayGet(array, i);
            hash = 31 * hash
                    + (isDeep && isArray(item) ? hash(item, true) : Objects.hashCode(item));
        }
        return hash;
    }

    static String show(Object array) {
        if (array == null) {
            return "null";
        }
        String text = "[";
        for (int i = 0; i < Native.arrayLength(array); i++) {
            text = text + (i == 0 ? "" : ", ") + Native.arrayGet(array, i);
        }
        return text + "]";
    }

    /** An array that is among those {@code around} it is cut short. */
    static String showDeep(Object item, List<Object> around) {
        if (!(item instanceof Object[])) {
            return isArray(item) ? show(item) : String.valueOf(item);
        }
        if (around.contains(item)) {
            return "[...]";
        }
        around.add(item);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object inner : (Object[]) item) {
            text.add(showDeep(inner, around));
        }
        around.remove(around.size() - 1);
        return text.toString();
    }

    private static boolean isArray(Object item) {
        return item != null && item.getClass().isArray();
    }
}
