package java.lang;

import java.util.Objects;
import satsy.Native;
import satsy.Numerals;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = -9223372036854775808L;
    public static final long MAX_VALUE = 9223372036854775807L;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = long.class;

    private Long() {}

    static Long create(long value) {
        return Native.freshBox(valueOf(value));
    }

    static Long create(String text) {
        return Native.freshBox(valueOf(text));
    }

    /** Boxes a long. */
    public static Long valueOf(long value) {
        return value;
    }

    /** Converts the long to a byte. */
    public byte byteValue() {
        return (byte) longValue();
    }

    /** Converts the long to a short. */
    public short shortValue() {
        return (short) longValue();
    }

    /** Converts the long to an int. */
    public int intValue() {
        return (int) longValue();
    }

    /** Unboxes the long. */
    public long longValue() {
        return this;
    }

    /** Converts the long to a float. */
    public float floatValue() {
        return this;
    }

    /** Converts the long to a double. */
    public double doubleValue() {
        return this;
    }

    /** Writes the long in decimal. */
    public String toString() {
        return toString(this);
    }

    /** Computes the hash code of the long. */
    public int hashCode() {
        return hashCode(this);
    }

    /** Tells whether another value is the same long. */
    public boolean equals(Object other) {
        return other instanceof Long && longValue() == ((Long) other).longValue();
    }

    /** Orders the long against another: negative, zero or positive. */
    public int compareTo(Long other) {
        return compare(this, other);
    }

    /** Reads a long from decimal text. */
    public static long parseLong(String text) {
        return Numerals.parse(text, 10, MAX_VALUE);
    }

    /** Reads a long from text in a radix, such as binary or hexadecimal. */
    public static long parseLong(String text, int radix) {
        return Numerals.parse(text, radix, MAX_VALUE);
    }

    /** Reads a long in a radix from the part of a text between two indexes. */
    public static long parseLong(CharSequence text, int begin, int end, int radix) {
        Objects.checkFromToIndex(begin, end, text.length());
        return parseLong(Texts.copyOf(text, begin, end), radix);
    }

    /** Converts decimal text to a long. */
    public static Long valueOf(String text) {
        return parseLong(text);
    }

    /** Converts text in a radix to a long. */
    public static Long valueOf(String text, int radix) {
        return parseLong(text, radix);
    }

    /** Reads a long in decimal, hexadecimal (0x or #) or octal (leading 0). */
    public static Long decode(String text) {
        return Numerals.decode(text, MAX_VALUE);
    }

    /** Writes a long in decimal. */
    public static String toString(long value) {
        return Native.decimal(value);
    }

    /** Computes the hash code of a long. */
    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    /** Reads an unsigned long from decimal text. */
    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    /** Reads an unsigned long from text in a radix. */
    public static long parseUnsignedLong(String text, int radix) {
        return Numerals.parseUnsigned(text, radix, -1L);
    }

    public static native long parseUnsignedLong(CharSequence text, int begin, int end, int radix);

    /** Writes a long in a radix (base) from 2 to 36. */
    public static String toString(long value, int radix) {
        return Numerals.signed(value, radix);
    }

    /** Writes a long, taken as unsigned, in decimal. */
    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    /** Writes a long, taken as unsigned, in a radix. */
    public static String toUnsignedString(long value, int radix) {
        return Numerals.unsigned(value, radix);
    }

    /** Writes the bits of a long in binary. */
    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    /** Writes the bits of a long in octal. */
    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    /** Writes the bits of a long in hexadecimal. */
    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    /** Orders two longs: -1, 0 or 1. */
    public static int compare(long left, long right) {
        return Native.select(left < right, -1, Native.select(left > right, 1, 0));
    }

    /** Orders two longs, taken as unsigned: -1, 0 or 1. */
    public static int compareUnsigned(long left, long right) {
        return compare(left - MIN_VALUE, right - MIN_VALUE);
    }

    /** Gives the sign of a long: -1, 0 or 1. */
    public static int signum(long value) {
        return compare(value, 0);
    }

    /** Adds two longs. */
    public static long sum(long left, long right) {
        return left + right;
    }

    /** Picks the larger of two longs. */
    public static long max(long left, long right) {
        return Math.max(left, right);
    }

    /** Picks the smaller of two longs. */
    public static long min(long left, long right) {
        return Math.min(left, right);
    }

    /** Divides two longs, taken as unsigned. */
    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor < 0) {
            return compareUnsigned(dividend, divisor) < 0 ? 0 : 1;
        }
        // Halving makes the dividend positive, at the price of a quotient that may be one short.
        long estimate = (dividend >>> 1) / divisor * 2;
        long rest = dividend - estimate * divisor;
        return compareUnsigned(rest, divisor) < 0 ? estimate : estimate + 1;
    }

    /** Gives the remainder of dividing two longs, taken as unsigned. */
    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    /** Keeps only the lowest set bit. */
    public static long lowestOneBit(long value) {
        return value & -value;
    }

    /** Keeps only the highest set bit, rounding down to a power of two. */
    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    /** Counts the zero bits below the lowest set bit. */
    public static int numberOfTrailingZeros(long value) {
        return SIZE - numberOfLeadingZeros(lowestOneBit(value) - 1);
    }

    /** Rotates the bits to the left. */
    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> SIZE - distance;
    }

    /** Rotates the bits to the right. */
    public static long rotateRight(long value, int distance) {
        return rotateLeft(value, SIZE - distance);
    }

    /** Counts the set bits (population count, Hamming weight). */
    public static int bitCount(long value) {
        int count = 0;
        for (long rest = value; rest != 0; rest &= rest - 1) {
            count++;
        }
        return count;
    }

    /** Counts the zero bits above the highest set bit. */
    public static int numberOfLeadingZeros(long value) {
        int count = SIZE;
        for (long rest = value; rest > 0; rest /= 2) {
            count--;
        }
        return Native.select(value < 0, 0, count);
    }

    /** Reverses the order of the bits. */
    public static long reverse(long value) {
        return reverseGroups(value, 1);
    }

    /** Reverses the order of the bytes, swapping endianness. */
    public static long reverseBytes(long value) {
        return reverseGroups(value, 8);
    }

    private static long reverseGroups(long value, int width) {
        long result = 0;
        for (int shift = 0; shift < SIZE; shift += width) {
            result = result << width | value >> shift & (1 << width) - 1;
        }
        return result;
    }
}
