package java.util;

import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import satsy.Native;
import satsy.Searchable;
import satsy.stream.DoublePipeline;
import satsy.stream.IntPipeline;
import satsy.stream.LongPipeline;
import satsy.stream.ObjectPipeline;
import satsy.stream.Sources;

@Searchable
@SuppressWarnings({"unchecked", "varargs"})
public final class Arrays {
    private Arrays() {}

    /** Views an array as a list of fixed size. */
    @SafeVarargs
    public static <T> List<T> asList(T... items) {
        return new ArrayView<T>(items);
    }

    /** Sorts an array into ascending order. */
    public static void sort(int[] array) {
        NumberSort.sort(array, 0, array.length);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(int[] array, int from, int to) {
        NumberSort.sort(array, from, to);
    }

    /** Sorts an array into ascending order. */
    public static void sort(long[] array) {
        NumberSort.sort(array, 0, array.length);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(long[] array, int from, int to) {
        NumberSort.sort(array, from, to);
    }

    /** Sorts an array into ascending order. */
    public static void sort(double[] array) {
        NumberSort.sort(array, 0, array.length);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(double[] array, int from, int to) {
        NumberSort.sort(array, from, to);
    }

    /** Sorts an array into ascending order. */
    public static void sort(float[] array) {
        NumberSort.sort(array, 0, array.length);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(float[] array, int from, int to) {
        NumberSort.sort(array, from, to);
    }

    /** Sorts an array into ascending order. */
    public static void sort(char[] array) {
        NumberSort.sort(array, 0, array.length);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(char[] array, int from, int to) {
        NumberSort.sort(array, from, to);
    }

    /** Sorts an array into ascending order. */
    public static void sort(short[] array) {
        NumberSort.sort(array, 0, array.length);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(short[] array, int from, int to) {
        NumberSort.sort(array, from, to);
    }

    /** Sorts an array into ascending order. */
    public static void sort(byte[] array) {
        NumberSort.sort(array, 0, array.length);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(byte[] array, int from, int to) {
        NumberSort.sort(array, from, to);
    }

    /** Sorts an array into ascending order. */
    public static void sort(Object[] array) {
        ObjectSort.sort(array, 0, array.length, null);
    }

    /** Sorts a range of an array into ascending order. */
    public static void sort(Object[] array, int from, int to) {
        ArrayRanges.check(array.length, from, to);
        ObjectSort.sort(array, from, to, null);
    }

    /** Sorts an array by a comparator. */
    public static <T> void sort(T[] array, Comparator<? super T> order) {
        ObjectSort.sort(array, 0, array.length, order);
    }

    /** Sorts a range of an array by a comparator. */
    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        ArrayRanges.check(array.length, from, to);
        ObjectSort.sort(array, from, to, order);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(int[] array, int key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(int[] array, int from, int to, int key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(long[] array, long key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(long[] array, int from, int to, long key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(double[] array, double key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(double[] array, int from, int to, double key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(float[] array, float key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(float[] array, int from, int to, float key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(char[] array, char key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(char[] array, int from, int to, char key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(short[] array, short key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(short[] array, int from, int to, short key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(byte[] array, byte key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(byte[] array, int from, int to, byte key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in a sorted array, or gives -1 minus the index where it belongs. */
    public static int binarySearch(Object[] array, Object key) {
        return ArrayRanges.search(array, 0, array.length, key, null);
    }

    /** Finds a key in a sorted range, or gives -1 minus the index where it belongs. */
    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return ArrayRanges.search(array, from, to, key, null);
    }

    /** Finds a key in an array that is sorted by a comparator. */
    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return ArrayRanges.search(array, 0, array.length, key, order);
    }

    /** Finds a key in a range that is sorted by a comparator. */
    public static <T> int binarySearch(
            T[] array, int from, int to, T key, Comparator<? super T> order) {
        return ArrayRanges.search(array, from, to, key, order);
    }

    /** Sets every item of an array to a value. */
    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(int[] array, int from, int to, int value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(long[] array, int from, int to, long value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(double[] array, int from, int to, double value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(float[] array, int from, int to, float value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(char[] array, int from, int to, char value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(short[] array, int from, int to, short value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(byte[] array, int from, int to, byte value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(boolean[] array, int from, int to, boolean value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Sets every item of an array to a value. */
    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    /** Sets every item in a range of an array to a value. */
    public static void fill(Object[] array, int from, int to, Object value) {
        ArrayRanges.check(array.length, from, to);
        for (int i = from; i < to; i++) {
            array[i] = value;
        }
    }

    /** Copies an array, cut or padded to a length. */
    public static int[] copyOf(int[] array, int length) {
        return (int[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static int[] copyOfRange(int[] array, int from, int to) {
        return (int[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static long[] copyOf(long[] array, int length) {
        return (long[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static long[] copyOfRange(long[] array, int from, int to) {
        return (long[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static double[] copyOf(double[] array, int length) {
        return (double[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static double[] copyOfRange(double[] array, int from, int to) {
        return (double[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static float[] copyOf(float[] array, int length) {
        return (float[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static float[] copyOfRange(float[] array, int from, int to) {
        return (float[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static char[] copyOf(char[] array, int length) {
        return (char[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static char[] copyOfRange(char[] array, int from, int to) {
        return (char[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static short[] copyOf(short[] array, int length) {
        return (short[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static short[] copyOfRange(short[] array, int from, int to) {
        return (short[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static byte[] copyOf(byte[] array, int length) {
        return (byte[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return (byte[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static boolean[] copyOf(boolean[] array, int length) {
        return (boolean[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return (boolean[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array, cut or padded to a length. */
    public static <T> T[] copyOf(T[] array, int length) {
        return (T[]) ArrayRanges.resize(array, length);
    }

    /** Copies the items from one index up to, but not including, another. */
    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) ArrayRanges.slice(array, from, to);
    }

    /** Copies an array into one of another type, cut or padded to a length. */
    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        T[] copy = (T[]) Array.newInstance(type.getComponentType(), length);
        Native.arrayCopy(array, 0, copy, 0, Math.min(array.length, length));
        return copy;
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(int[] left, int[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(int[] left, int[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(long[] left, long[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(long[] left, long[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(double[] left, double[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(double[] left, double[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(float[] left, float[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(float[] left, float[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(char[] left, char[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(char[] left, char[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(short[] left, short[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(short[] left, short[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(byte[] left, byte[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(byte[] left, byte[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(boolean[] left, boolean[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(boolean[] left, boolean[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Tells whether two arrays have equal items in the same order. */
    public static boolean equals(Object[] left, Object[] right) {
        return ArrayRanges.equal(left, right);
    }

    /** Finds the first index at which two arrays differ, or -1. */
    public static int mismatch(Object[] left, Object[] right) {
        return ArrayRanges.mismatch(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(int[] left, int[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(long[] left, long[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(double[] left, double[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(float[] left, float[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(char[] left, char[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(short[] left, short[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(byte[] left, byte[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static int compare(boolean[] left, boolean[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Compares two arrays in dictionary order. */
    public static <T extends Comparable<? super T>> int compare(T[] left, T[] right) {
        return ArrayRanges.compare(left, right);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(int[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(int[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(long[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(long[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(double[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(double[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(float[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(float[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(char[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(char[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(short[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(short[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(byte[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(byte[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(boolean[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(boolean[] array) {
        return ArrayRanges.show(array);
    }

    /** Computes a hash code from the items of an array. */
    public static int hashCode(Object[] array) {
        return ArrayRanges.hash(array, false);
    }

    /** Writes the items of an array in brackets, separated by commas. */
    public static String toString(Object[] array) {
        return ArrayRanges.show(array);
    }

    /** Tells whether two nested arrays are equal at every depth. */
    public static boolean deepEquals(Object[] left, Object[] right) {
        return ArrayRanges.equalDeep(left, right);
    }

    /** Computes a hash code from the items of a nested array at every depth. */
    public static int deepHashCode(Object[] array) {
        return ArrayRanges.hash(array, true);
    }

    /** Writes a nested array in brackets at every depth. */
    public static String deepToString(Object[] array) {
        return ArrayRanges.showDeep(array, new ArrayList<Object>());
    }

    /** Sets each item of an array to what a function makes of its index. */
    public static void setAll(int[] array, IntUnaryOperator itemAt) {
        Objects.requireNonNull(itemAt);
        for (int i = 0; i < array.length; i++) {
            array[i] = itemAt.applyAsInt(i);
        }
    }

    /** Sets each item of an array to what a function makes of its index. */
    public static void setAll(long[] array, IntToLongFunction itemAt) {
        Objects.requireNonNull(itemAt);
        for (int i = 0; i < array.length; i++) {
            array[i] = itemAt.applyAsLong(i);
        }
    }

    /** Sets each item of an array to what a function makes of its index. */
    public static void setAll(double[] array, IntToDoubleFunction itemAt) {
        Objects.requireNonNull(itemAt);
        for (int i = 0; i < array.length; i++) {
            array[i] = itemAt.applyAsDouble(i);
        }
    }

    /** Sets each item of an array to what a function makes of its index. */
    public static <T> void setAll(T[] array, IntFunction<? extends T> itemAt) {
        Objects.requireNonNull(itemAt);
        for (int i = 0; i < array.length; i++) {
            array[i] = itemAt.apply(i);
        }
    }

    /** Streams the items of an array. */
    public static IntStream stream(int[] array) {
        return stream(array, 0, array.length);
    }

    /** Streams the items in a range of an array. */
    public static IntStream stream(int[] array, int from, int to) {
        return new IntPipeline(Sources.ofArray(array, from, to));
    }

    /** Streams the items of an array. */
    public static LongStream stream(long[] array) {
        return stream(array, 0, array.length);
    }

    /** Streams the items in a range of an array. */
    public static LongStream stream(long[] array, int from, int to) {
        return new LongPipeline(Sources.ofArray(array, from, to));
    }

    /** Streams the items of an array. */
    public static DoubleStream stream(double[] array) {
        return stream(array, 0, array.length);
    }

    /** Streams the items in a range of an array. */
    public static DoubleStream stream(double[] array, int from, int to) {
        return new DoublePipeline(Sources.ofArray(array, from, to));
    }

    /** Streams the items of an array. */
    public static <T> Stream<T> stream(T[] array) {
        return stream(array, 0, array.length);
    }

    /** Streams the items in a range of an array. */
    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return new ObjectPipeline<T>(Sources.ofArray(array, from, to));
    }

    public static native boolean equals(
            int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo);

    public static native int compare(
            int[] left, int leftFrom, int leftTo, int[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            long[] left, int leftFrom, int leftTo, long[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            long[] left, int leftFrom, int leftTo, long[] right, int rightFrom, int rightTo);

    public static native int compare(
            long[] left, int leftFrom, int leftTo, long[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            double[] left, int leftFrom, int leftTo, double[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            double[] left, int leftFrom, int leftTo, double[] right, int rightFrom, int rightTo);

    public static native int compare(
            double[] left, int leftFrom, int leftTo, double[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            float[] left, int leftFrom, int leftTo, float[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            float[] left, int leftFrom, int leftTo, float[] right, int rightFrom, int rightTo);

    public static native int compare(
            float[] left, int leftFrom, int leftTo, float[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            char[] left, int leftFrom, int leftTo, char[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            char[] left, int leftFrom, int leftTo, char[] right, int rightFrom, int rightTo);

    public static native int compare(
            char[] left, int leftFrom, int leftTo, char[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            short[] left, int leftFrom, int leftTo, short[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            short[] left, int leftFrom, int leftTo, short[] right, int rightFrom, int rightTo);

    public static native int compare(
            short[] left, int leftFrom, int leftTo, short[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo);

    public static native int compare(
            byte[] left, int leftFrom, int leftTo, byte[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            boolean[] left, int leftFrom, int leftTo, boolean[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            boolean[] left, int leftFrom, int leftTo, boolean[] right, int rightFrom, int rightTo);

    public static native int compare(
            boolean[] left, int leftFrom, int leftTo, boolean[] right, int rightFrom, int rightTo);

    public static native boolean equals(
            Object[] left, int leftFrom, int leftTo, Object[] right, int rightFrom, int rightTo);

    public static native int mismatch(
            Object[] left, int leftFrom, int leftTo, Object[] right, int rightFrom, int rightTo);

    public static native <T extends Comparable<? super T>> int compare(
            T[] left, int leftFrom, int leftTo, T[] right, int rightFrom, int rightTo);

    public static native <T> boolean equals(T[] left, T[] right, Comparator<? super T> order);

    public static native <T> boolean equals(T[] left, int leftFrom, int leftTo, T[] right,
            int rightFrom, int rightTo, Comparator<? super T> order);

    public static native <T> int mismatch(T[] left, T[] right, Comparator<? super T> order);

    public static native <T> int mismatch(T[] left, int leftFrom, int leftTo, T[] right,
            int rightFrom, int rightTo, Comparator<? super T> order);

    public static native <T> int compare(T[] left, T[] right, Comparator<? super T> order);

    public static native <T> int compare(T[] left, int leftFrom, int leftTo, T[] right,
            int rightFrom, int rightTo, Comparator<? super T> order);

    public static native <T, U> T[] copyOfRange(
            U[] array, int from, int to, Class<? extends T[]> type);
}
