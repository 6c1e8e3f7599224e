package java.lang;

import satsy.Native;
import satsy.Numerals;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    public static final Class<Byte> TYPE = byte.class;

    private Byte() {}

    static Byte create(byte value) {
        return Native.freshBox(valueOf(value));
    }

    static Byte create(String text) {
        return Native.freshBox(valueOf(text));
    }

    /** Boxes a byte. */
    public static Byte valueOf(byte value) {
        return value;
    }

    /** Unboxes the byte. */
    public byte byteValue() {
        return this;
    }

    /** Converts the byte to a short. */
    public short shortValue() {
        return this;
    }

    /** Converts the byte to an int. */
    public int intValue() {
        return this;
    }

    /** Converts the byte to a long. */
    public long longValue() {
        return this;
    }

    /** Converts the byte to a float. */
    public float floatValue() {
        return this;
    }

    /** Converts the byte to a double. */
    public double doubleValue() {
        return this;
    }

    /** Writes the byte in decimal. */
    public String toString() {
        return toString(this);
    }

    /** Computes the hash code of the byte. */
    public int hashCode() {
        return hashCode(this);
    }

    /** Tells whether another value is the same byte. */
    public boolean equals(Object other) {
        return other instanceof Byte && byteValue() == ((Byte) other).byteValue();
    }

    /** Orders the byte against another: negative, zero or positive. */
    public int compareTo(Byte other) {
        return compare(this, other);
    }

    /** Reads a byte from decimal text. */
    public static byte parseByte(String text) {
        return (byte) Numerals.parse(text, 10, MAX_VALUE);
    }

    /** Reads a byte from text in a radix, such as binary or hexadecimal. */
    public static byte parseByte(String text, int radix) {
        return (byte) Numerals.parse(text, radix, MAX_VALUE);
    }

    /** Converts decimal text to a byte. */
    public static Byte valueOf(String text) {
        return parseByte(text);
    }

    /** Converts text in a radix to a byte. */
    public static Byte valueOf(String text, int radix) {
        return parseByte(text, radix);
    }

    /** Reads a byte in decimal, hexadecimal (0x or #) or octal (leading 0). */
    public static Byte decode(String text) {
        return (byte) Numerals.decode(text, MAX_VALUE);
    }

    /** Writes a byte in decimal. */
    public static String toString(byte value) {
        return Native.decimal(value);
    }

    /** Computes the hash code of a byte. */
    public static int hashCode(byte value) {
        return value;
    }

    /** Orders two bytes by their difference. */
    public static int compare(byte left, byte right) {
        return left - right;
    }

    /** Orders two bytes, taken as unsigned, by their difference. */
    public static int compareUnsigned(byte left, byte right) {
        return toUnsignedInt(left) - toUnsignedInt(right);
    }

    /** Reads the bits of a byte as an unsigned int. */
    public static int toUnsignedInt(byte value) {
        return Native.select(value < 0, value + 256, value);
    }

    /** Reads the bits of a byte as an unsigned long. */
    public static long toUnsignedLong(byte value) {
        return toUnsignedInt(value);
    }
}
