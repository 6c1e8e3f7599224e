package java.lang;

import java.util.Objects;
import satsy.Native;
import satsy.Numerals;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = -2147483648;
    public static final int MAX_VALUE = 2147483647;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = int.class;

    private Integer() {}

    static Integer create(int value) {
        return Native.freshBox(valueOf(value));
    }

    static Integer create(String text) {
        return Native.freshBox(valueOf(text));
    }

    /** Boxes an integer. */
    public static Integer valueOf(int value) {
        return value;
    }

    /** Converts the integer to a byte. */
    public byte byteValue() {
        return (byte) intValue();
    }

    /** Converts the integer to a short. */
    public short shortValue() {
        return (short) intValue();
    }

    /** Unboxes the integer. */
    public int intValue() {
        return this;
    }

    /** Converts the integer to a long. */
    public long longValue() {
        return this;
    }

    /** Converts the integer to a float. */
    public float floatValue() {
        return this;
    }

    /** Converts the integer to a double. */
    public double doubleValue() {
        return this;
    }

    /** Writes the integer in decimal. */
    public String toString() {
        return toString(this);
    }

    /** Computes the hash code of the integer. */
    public int hashCode() {
        return hashCode(this);
    }

    /** Tells whether another value is the same integer. */
    public boolean equals(Object other) {
        return other instanceof Integer && intValue() == ((Integer) other).intValue();
    }

    /** Orders the integer against another: negative, zero or positive. */
    public int compareTo(Integer other) {
        return compare(this, other);
    }

    /** Reads an integer from decimal text. */
    public static int parseInt(String text) {
        return (int) Numerals.parse(text, 10, MAX_VALUE);
    }

    /** Reads an integer from text in a radix, such as binary or hexadecimal. */
    public static int parseInt(String text, int radix) {
        return (int) Numerals.parse(text, radix, MAX_VALUE);
    }

    /** Reads an integer in a radix from the part of a text between two indexes. */
    public static int parseInt(CharSequence text, int begin, int end, int radix) {
        Objects.checkFromToIndex(begin, end, text.length());
        return parseInt(Texts.copyOf(text, begin, end), radix);
    }

    /** Converts decimal text to an integer. */
    public static Integer valueOf(String text) {
        return parseInt(text);
    }

    /** Converts text in a radix to an integer. */
    public static Integer valueOf(String text, int radix) {
        return parseInt(text, radix);
    }

    /** Reads an integer in decimal, hexadecimal (0x or #) or octal (leading 0). */
    public static Integer decode(String text) {
        return (int) Numerals.decode(text, MAX_VALUE);
    }

    /** Writes an integer in decimal. */
    public static String toString(int value) {
        return Native.decimal(value);
    }

    /** Computes the hash code of an integer. */
    public static int hashCode(int value) {
        return value;
    }

    /** Reads an unsigned integer from decimal text. */
    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    /** Reads an unsigned integer from text in a radix. */
    public static int parseUnsignedInt(String text, int radix) {
        return (int) Numerals.parseUnsigned(text, radix, 0xffffffffL);
    }

    public static native int parseUnsignedInt(CharSequence text, int begin, int end, int radix);

    /** Writes an integer in a radix (base) from 2 to 36. */
    public static String toString(int value, int radix) {
        return Numerals.signed(value, radix);
    }

    /** Writes an integer, taken as unsigned, in decimal. */
    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    /** Writes an integer, taken as unsigned, in a radix. */
    public static String toUnsignedString(int value, int radix) {
        return Numerals.unsigned(toUnsignedLong(value), radix);
    }

    /** Writes the bits of an integer in binary. */
    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    /** Writes the bits of an integer in octal. */
    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    /** Writes the bits of an integer in hexadecimal. */
    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    /** Orders two integers: -1, 0 or 1. */
    public static int compare(int left, int right) {
        return Native.select(left < right, -1, Native.select(left > right, 1, 0));
    }

    /** Orders two integers, taken as unsigned: -1, 0 or 1. */
    public static int compareUnsigned(int left, int right) {
        return compare(left - MIN_VALUE, right - MIN_VALUE);
    }

    /** Gives the sign of an integer: -1, 0 or 1. */
    public static int signum(int value) {
        return compare(value, 0);
    }

    /** Adds two integers. */
    public static int sum(int left, int right) {
        return left + right;
    }

    /** Picks the larger of two integers. */
    public static int max(int left, int right) {
        return Math.max(left, right);
    }

    /** Picks the smaller of two integers. */
    public static int min(int left, int right) {
        return Math.min(left, right);
    }

    /** Reads the bits of an integer as an unsigned long. */
    public static long toUnsignedLong(int value) {
        return Native.select(value < 0, value + 0x100000000L, (long) value);
    }

    /** Divides two integers, taken as unsigned. */
    public static int divideUnsigned(int dividend, int divisor) {
        return (int) (toUnsignedLong(dividend) / toUnsignedLong(divisor));
    }

    /** Gives the remainder of dividing two integers, taken as unsigned. */
    public static int remainderUnsigned(int dividend, int divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    /** Keeps only the lowest set bit. */
    public static int lowestOneBit(int value) {
        return value & -value;
    }

    /** Keeps only the highest set bit, rounding down to a power of two. */
    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    /** Counts the zero bits below the lowest set bit. */
    public static int numberOfTrailingZeros(int value) {
        return SIZE - numberOfLeadingZeros(lowestOneBit(value) - 1);
    }

    /** Rotates the bits to the left. */
    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> SIZE - distance;
    }

    /** Rotates the bits to the right. */
    public static int rotateRight(int value, int distance) {
        return rotateLeft(value, SIZE - distance);
    }

    /** Counts the set bits (population count, Hamming weight). */
    public static int bitCount(int value) {
        return Long.bitCount(toUnsignedLong(value));
    }

    /** Counts the zero bits above the highest set bit. */
    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - SIZE;
    }

    /** Reverses the order of the bits. */
    public static int reverse(int value) {
        return (int) (Long.reverse(value) >> SIZE);
    }

    /** Reverses the order of the bytes, swapping endianness. */
    public static int reverseBytes(int value) {
        return (int) (Long.reverseBytes(value) >> SIZE);
    }
}
