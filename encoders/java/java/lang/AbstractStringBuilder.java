package java.lang;

import satsy.Failures;
import satsy.Native;

/** What StringBuilder and StringBuffer share. The content is a string, so it may be unknown. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    String text = "";

    static void checkCapacity(int capacity) {
        if (capacity < 0) {
            throw new NegativeArraySizeException(Native.UNKNOWN_MESSAGE);
        }
        if (capacity > 1 << 24) {
            throw Native.unsupported("a capacity that may exhaust the heap");
        }
    }

    static String rangeOf(CharSequence source, int start, int end) {
        CharSequence units = source == null ? "null" : source;
        if (start < 0 | start > end | end > units.length()) {
            throw Failures.index();
        }
        return Texts.copyOf(units, start, end);
    }

    static String wholeOf(CharSequence source) {
        return source == null ? "null" : Texts.copyOf(source, 0, source.length());
    }

    /** Replaces a range, whose end may lie beyond the text. */
    final void splice(int start, int end, String replacement) {
        int length = Native.length(text);
        if (start < 0 | start > length | start > end) {
            throw Failures.textIndex();
        }
        if (replacement == null) {
            throw Failures.nullPointer();
        }
        String tail = Native.slice(text, Math.min(end, length), length);
        text = Native.slice(text, 0, start) + replacement + tail;
    }

    final void spliceUnit(int index, String replacement) {
        if (index >= Native.length(text)) {
            throw Failures.textIndex();
        }
        splice(index, index + 1, replacement);
    }

    /** Counts the characters built so far. */
    public int length() {
        return Native.length(text);
    }

    /** Picks the character at an index. */
    public char charAt(int index) {
        return text.charAt(index);
    }

    /** Overwrites the character at an index. */
    public void setCharAt(int index, char unit) {
        spliceUnit(index, Native.unitText(unit));
    }

    /** Truncates the text to a length, or pads it with zero characters. */
    public void setLength(int length) {
        int missing = length - Native.length(text);
        if (length < 0 | missing <= 0) {
            text = text.substring(0, length);
        } else {
            text += Texts.repeat("\0", missing);
        }
    }

    /** Reserves room, which leaves the text as it is. */
    public void ensureCapacity(int capacity) {
        checkCapacity(Math.max(capacity, 0));
    }

    /** Gives back spare room, which leaves the text as it is. */
    public void trimToSize() {}

    /** Reads the code point that starts at an index. */
    public int codePointAt(int index) {
        return text.codePointAt(index);
    }

    /** Reads the code point that ends just before an index. */
    public int codePointBefore(int index) {
        return text.codePointBefore(index);
    }

    /** Counts the code points between two indexes. */
    public int codePointCount(int begin, int end) {
        return text.codePointCount(begin, end);
    }

    /** Finds the index that lies a number of code points away from another. */
    public int offsetByCodePoints(int index, int offset) {
        return text.offsetByCodePoints(index, offset);
    }

    /** Copies a range of characters into an array. */
    public void getChars(int begin, int end, char[] target, int offset) {
        String part = text.substring(begin, end);
        if (offset < 0 | offset > target.length - part.length()) {
            throw Failures.index();
        }
        text.getChars(begin, end, target, offset);
    }

    /** Finds the first position of a substring, or -1. */
    public int indexOf(String part) {
        return text.indexOf(part);
    }

    /** Finds the first position of a substring at or after an index, or -1. */
    public int indexOf(String part, int from) {
        return text.indexOf(part, from);
    }

    /** Finds the last position of a substring, or -1. */
    public int lastIndexOf(String part) {
        return text.lastIndexOf(part);
    }

    /** Finds the last position of a substring at or before an index, or -1. */
    public int lastIndexOf(String part, int from) {
        return text.lastIndexOf(part, from);
    }

    /** Takes the rest of the text from an index on. */
    public String substring(int begin) {
        return toString().substring(begin);
    }

    /** Takes the part of the text from one index up to another. */
    public String substring(int begin, int end) {
        return toString().substring(begin, end);
    }

    /** Takes the characters from one index up to another. */
    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    /** Gives the text built so far. */
    public String toString() {
        // Always a new string, except that the JVM shares the empty one.
        if (Native.isKnown(text) && Native.length(text) == 0) {
            return "";
        }
        return Native.slice(text, 0, Native.length(text));
    }
}
