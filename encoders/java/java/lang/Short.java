package java.lang;

import satsy.Native;
import satsy.Numerals;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = short.class;

    private Short() {}

    static Short create(short value) {
        return Native.freshBox(valueOf(value));
    }

    static Short create(String text) {
        return Native.freshBox(valueOf(text));
    }

    /** Boxes a short. */
    public static Short valueOf(short value) {
        return value;
    }

    /** Converts the short to a byte. */
    public byte byteValue() {
        return (byte) shortValue();
    }

    /** Unboxes the short. */
    public short shortValue() {
        return this;
    }

    /** Converts the short to an int. */
    public int intValue() {
        return this;
    }

    /** Converts the short to a long. */
    public long longValue() {
        return this;
    }

    /** Converts the short to a float. */
    public float floatValue() {
        return this;
    }

    /** Converts the short to a double. */
    public double doubleValue() {
        return this;
    }

    /** Writes the short in decimal. */
    public String toString() {
        return toString(this);
    }

    /** Computes the hash code of the short. */
    public int hashCode() {
        return hashCode(this);
    }

    /** Tells whether another value is the same short. */
    public boolean equals(Object other) {
        return other instanceof Short && shortValue() == ((Short) other).shortValue();
    }

    /** Orders the short against another: negative, zero or positive. */
    public int compareTo(Short other) {
        return compare(this, other);
    }

    /** Reads a short from decimal text. */
    public static short parseShort(String text) {
        return (short) Numerals.parse(text, 10, MAX_VALUE);
    }

    /** Reads a short from text in a radix, such as binary or hexadecimal. */
    public static short parseShort(String text, int radix) {
        return (short) Numerals.parse(text, radix, MAX_VALUE);
    }

    /** Converts decimal text to a short. */
    public static Short valueOf(String text) {
        return parseShort(text);
    }

    /** Converts text in a radix to a short. */
    public static Short valueOf(String text, int radix) {
        return parseShort(text, radix);
    }

    /** Reads a short in decimal, hexadecimal (0x or #) or octal (leading 0). */
    public static Short decode(String text) {
        return (short) Numerals.decode(text, MAX_VALUE);
    }

    /** Writes a short in decimal. */
    public static String toString(short value) {
        return Native.decimal(value);
    }

    /** Computes the hash code of a short. */
    public static int hashCode(short value) {
        return value;
    }

    /** Orders two shorts by their difference. */
    public static int compare(short left, short right) {
        return left - right;
    }

    /** Orders two shorts, taken as unsigned, by their difference. */
    public static int compareUnsigned(short left, short right) {
        return toUnsignedInt(left) - toUnsignedInt(right);
    }

    /** Reads the bits of a short as an unsigned int. */
    public static int toUnsignedInt(short value) {
        return Native.select(value < 0, value + 65536, value);
    }

    /** Reads the bits of a short as an unsigned long. */
    public static long toUnsignedLong(short value) {
        return toUnsignedInt(value);
    }

    /** Swaps the two bytes of a short. */
    public static short reverseBytes(short value) {
        return (short) (value << 8 | value >> 8 & 0xff);
    }
}
