package java.lang;

import satsy.Native;
import satsy.Pure;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class Double extends Number implements Comparable<Double> {
    public static final double MIN_VALUE = 4.9e-324;
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final double MIN_NORMAL = 2.2250738585072014e-308;
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Double> TYPE = double.class;

    private Double() {}

    static Double create(double value) {
        return Native.freshBox(valueOf(value));
    }

    static Double create(String text) {
        return Native.freshBox(valueOf(text));
    }

    /** Boxes a double. */
    public static Double valueOf(double value) {
        return value;
    }

    /** Converts the double to a byte. */
    public byte byteValue() {
        return (byte) doubleValue();
    }

    /** Converts the double to a short. */
    public short shortValue() {
        return (short) doubleValue();
    }

    /** Converts the double to an int. */
    public int intValue() {
        return (int) doubleValue();
    }

    /** Converts the double to a long. */
    public long longValue() {
        return (long) doubleValue();
    }

    /** Converts the double to a float. */
    public float floatValue() {
        return (float) doubleValue();
    }

    /** Unboxes the double. */
    public double doubleValue() {
        return this;
    }

    /** Writes the double in decimal. */
    public String toString() {
        return toString(this);
    }

    /** Computes the hash code of the double. */
    public int hashCode() {
        return hashCode(this);
    }

    /** Tells whether another value is the same double. */
    public boolean equals(Object other) {
        return other instanceof Double && compare(this, (Double) other) == 0;
    }

    /** Orders the double against another: negative, zero or positive. */
    public int compareTo(Double other) {
        return compare(this, other);
    }

    /** Reads a double from decimal text. */
    public static double parseDouble(String text) {
        Double value = Pure.parseDouble(text.trim());
        if (value == null) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        return value;
    }

    /** Converts decimal text to a double. */
    public static Double valueOf(String text) {
        return parseDouble(text);
    }

    /** Writes a double in decimal. */
    public static String toString(double value) {
        return Pure.doubleText(value);
    }

    /** Computes the hash code of a double. */
    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    /** Tells whether the double is not a number. */
    public boolean isNaN() {
        return isNaN(this);
    }

    /** Tells whether a double is not a number. */
    public static boolean isNaN(double value) {
        return value != value;
    }

    /** Tells whether the double is positive or negative infinity. */
    public boolean isInfinite() {
        return isInfinite(this);
    }

    /** Tells whether a double is positive or negative infinity. */
    public static boolean isInfinite(double value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    /** Tells whether a double is neither infinite nor NaN. */
    public static boolean isFinite(double value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    /** Gives the IEEE 754 bits of a double. */
    public static long doubleToLongBits(double value) {
        return Pure.doubleBits(value);
    }

    /** Gives the IEEE 754 bits of a double, as they are stored. */
    public static long doubleToRawLongBits(double value) {
        if (value != value) {
            throw Native.unsupported("the bits of a NaN");
        }
        return Pure.doubleBits(value);
    }

    /** Makes a double from its IEEE 754 bits. */
    public static double longBitsToDouble(long bits) {
        return Pure.doubleOfBits(bits);
    }

    /** Orders two doubles, with negative zero before zero and NaN last: -1, 0 or 1. */
    public static int compare(double left, double right) {
        if (left < right || left > right) {
            return left < right ? -1 : 1;
        }
        return Long.compare(Pure.doubleBits(left), Pure.doubleBits(right));
    }

    /** Adds two doubles. */
    public static double sum(double left, double right) {
        return left + right;
    }

    /** Picks the larger of two doubles. */
    public static double max(double left, double right) {
        return Math.max(left, right);
    }

    /** Picks the smaller of two doubles. */
    public static double min(double left, double right) {
        return Math.min(left, right);
    }
}
