package java.lang;

import java.io.Serializable;
import satsy.Native;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Boolean TRUE = true;
    public static final Boolean FALSE = false;
    public static final Class<Boolean> TYPE = boolean.class;

    private Boolean() {}

    static Boolean create(boolean value) {
        return Native.freshBox(valueOf(value));
    }

    static Boolean create(String text) {
        return Native.freshBox(valueOf(text));
    }

    /** Tells whether a text is the word true, in any case. */
    public static boolean parseBoolean(String text) {
        return "true".equalsIgnoreCase(text);
    }

    /** Boxes a boolean. */
    public static Boolean valueOf(boolean value) {
        return value;
    }

    /** Reads a boolean, which is true only for the word true in any case. */
    public static Boolean valueOf(String text) {
        return parseBoolean(text);
    }

    /** Unboxes the boolean. */
    public boolean booleanValue() {
        return this;
    }

    /** Writes the word true or false. */
    public String toString() {
        return toString(this);
    }

    /** Writes a boolean as the word true or false. */
    public static String toString(boolean value) {
        return value ? "true" : "false";
    }

    /** Computes the hash code of the boolean. */
    public int hashCode() {
        return hashCode(this);
    }

    /** Computes the hash code of a boolean. */
    public static int hashCode(boolean value) {
        return Native.select(value, 1231, 1237);
    }

    /** Tells whether another value is the same boolean. */
    public boolean equals(Object other) {
        return other instanceof Boolean && booleanValue() == ((Boolean) other).booleanValue();
    }

    /** Orders false before true: -1, 0 or 1. */
    public int compareTo(Boolean other) {
        return compare(this, other);
    }

    /** Orders two booleans, false before true: -1, 0 or 1. */
    public static int compare(boolean left, boolean right) {
        return Native.select(left, 1, 0) - Native.select(right, 1, 0);
    }

    /** Tells whether both booleans are true. */
    public static boolean logicalAnd(boolean left, boolean right) {
        return left & right;
    }

    /** Tells whether either boolean is true. */
    public static boolean logicalOr(boolean left, boolean right) {
        return left | right;
    }

    /** Tells whether exactly one of two booleans is true. */
    public static boolean logicalXor(boolean left, boolean right) {
        return left != right;
    }
}
