package java.util;

import satsy.Native;

/** Sorts arrays of any primitive type, each item standing as a long that orders the same way. */
final class NumberSort {
    private static final int LONG_RANGE = 12;

    private NumberSort() {}

    static void sort(long[] items, int from, int to) {
        ArrayRanges.check(items.length, from, to);
        mergeSort(items, from, to, new long[(to - from) / 2]);
    }

    static void sort(int[] items, int from, int to) {
        long[] keys = new long[ArrayRanges.check(items.length, from, to)];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = items[from + i];
        }
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) {
            items[from + i] = (int) keys[i];
        }
    }

    static void sort(short[] items, int from, int to) {
        long[] keys = new long[ArrayRanges.check(items.length, from, to)];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = items[from + i];
        }
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) {
            items[from + i] = (short) keys[i];
        }
    }

    static void sort(char[] items, int from, int to) {
        long[] keys = new long[ArrayRanges.check(items.length, from, to)];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = items[from + i];
        }
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) {
            items[from + i] = (char) keys[i];
        }
    }

    static void sort(byte[] items, int from, int to) {
        long[] keys = new long[ArrayRanges.check(items.length, from, to)];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = items[from + i];
        }
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) {
            items[from + i] = (byte) keys[i];
        }
    }

    static void sort(double[] items, int from, int to) {
        long[] keys = new long[ArrayRanges.check(items.length, from, to)];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = flipNegative(Double.doubleToLongBits(items[from + i]));
        }
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) {
            items[from + i] = Double.longBitsToDouble(flipNegative(keys[i]));
        }
    }

    static void sort(float[] items, int from, int to) {
        long[] keys = new long[ArrayRanges.check(items.length, from, to)];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = flipNegative(Double.doubleToLongBits(items[from + i]));
        }
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) {
            items[from + i] = (float) Double.longBitsToDouble(flipNegative(keys[i]));
        }
    }

    /** The bits of a negative double rise as it falls; this turns them around, and back again. */
    private static long flipNegative(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    private static void mergeSort(long[] items, int from, int to, long[] spare) {
        if (to - from < LONG_RANGE) {
            insertionSort(items, from, to);
            return;
        }
        int middle = (from + to) / 2;
        mergeSort(items, from, middle, spare);
        mergeSort(items, middle, to, spare);
        int count = middle - from;
        Native.arrayCopy(items, from, spare, 0, count);
        for (int left = 0, right = middle, place = from; left < count; place++) {
            items[place] =
                    right < to && items[right] < spare[left] ? items[right++] : spare[left++];
        }
    }

    private static void insertionSort(long[] items, int from, int to) {
        for (int next = from + 1; next < to; next++) {
            long item = items[next];
            int place = next;
            for (; place > from && items[place - 1] > item; place--) {
                items[place] = items[place - 1];
            }
            items[place] = item;
        }
    }
}
