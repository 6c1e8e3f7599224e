package java.lang;

import satsy.Native;
import satsy.Pure;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class Float extends Number implements Comparable<Float> {
    public static final float MIN_VALUE = 1.4e-45f;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Float> TYPE = float.class;

    private Float() {}

    static Float create(float value) {
        return Native.freshBox(valueOf(value));
    }

    static Float create(String text) {
        return Native.freshBox(valueOf(text));
    }

    static Float create(double value) {
        return create((float) value);
    }

    /** Boxes a float. */
    public static Float valueOf(float value) {
        return value;
    }

    /** Converts the float to a byte. */
    public byte byteValue() {
        return (byte) floatValue();
    }

    /** Converts the float to a short. */
    public short shortValue() {
        return (short) floatValue();
    }

    /** Converts the float to an int. */
    public int intValue() {
        return (int) floatValue();
    }

    /** Converts the float to a long. */
    public long longValue() {
        return (long) floatValue();
    }

    /** Unboxes the float. */
    public float floatValue() {
        return this;
    }

    /** Converts the float to a double. */
    public double doubleValue() {
        return this;
    }

    /** Writes the float in decimal. */
    public String toString() {
        return toString(this);
    }

    /** Computes the hash code of the float. */
    public int hashCode() {
        return hashCode(this);
    }

    /** Tells whether another value is the same float. */
    public boolean equals(Object other) {
        return other instanceof Float && compare(this, (Float) other) == 0;
    }

    /** Orders the float against another: negative, zero or positive. */
    public int compareTo(Float other) {
        return compare(this, other);
    }

    /** Reads a float from decimal text. */
    public static float parseFloat(String text) {
        Float value = Pure.parseFloat(text.trim());
        if (value == null) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        return value;
    }

    /** Converts decimal text to a float. */
    public static Float valueOf(String text) {
        return parseFloat(text);
    }

    /** Writes a float in decimal. */
    public static String toString(float value) {
        return Pure.floatText(value);
    }

    /** Computes the hash code of a float. */
    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    /** Tells whether the float is not a number. */
    public boolean isNaN() {
        return isNaN(this);
    }

    /** Tells whether a float is not a number. */
    public static boolean isNaN(float value) {
        return value != value;
    }

    /** Tells whether the float is positive or negative infinity. */
    public boolean isInfinite() {
        return isInfinite(this);
    }

    /** Tells whether a float is positive or negative infinity. */
    public static boolean isInfinite(float value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    /** Tells whether a float is neither infinite nor NaN. */
    public static boolean isFinite(float value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    /** Gives the IEEE 754 bits of a float. */
    public static int floatToIntBits(float value) {
        return Pure.floatBits(value);
    }

    /** Gives the IEEE 754 bits of a float, as they are stored. */
    public static int floatToRawIntBits(float value) {
        if (value != value) {
            throw Native.unsupported("the bits of a NaN");
        }
        return Pure.floatBits(value);
    }

    /** Makes a float from its IEEE 754 bits. */
    public static float intBitsToFloat(int bits) {
        return Pure.floatOfBits(bits);
    }

    /** Orders two floats, with negative zero before zero and NaN last: -1, 0 or 1. */
    public static int compare(float left, float right) {
        return Double.compare(left, right);
    }

    /** Adds two floats. */
    public static float sum(float left, float right) {
        return left + right;
    }

    /** Picks the larger of two floats. */
    public static float max(float left, float right) {
        return Math.max(left, right);
    }

    /** Picks the smaller of two floats. */
    public static float min(float left, float right) {
        return Math.min(left, right);
    }
}
