package java.lang;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;
import satsy.Searchable;

@Searchable
@SuppressWarnings("serial")
public final class StringBuilder extends AbstractStringBuilder
        implements Serializable, Comparable<StringBuilder>, CharSequence {
    /** Starts with no text. */
    public StringBuilder() {}

    /** Starts with no text and room for so many characters. */
    public StringBuilder(int capacity) {
        checkCapacity(capacity);
    }

    /** Starts with a string. */
    public StringBuilder(String start) {
        if (start == null) {
            throw Failures.nullPointer();
        }
        text = start;
    }

    /** Starts with a sequence of characters. */
    public StringBuilder(CharSequence start) {
        text = Texts.copyOf(start, 0, start.length());
    }

    /** Appends a string. */
    public StringBuilder append(String value) {
        text += value;
        return this;
    }

    /** Appends the word true or false. */
    public StringBuilder append(boolean value) {
        return append(String.valueOf(value));
    }

    /** Appends a character. */
    public StringBuilder append(char value) {
        text += value;
        return this;
    }

    /** Appends an integer in decimal. */
    public StringBuilder append(int value) {
        text += value;
        return this;
    }

    /** Appends a long in decimal. */
    public StringBuilder append(long value) {
        text += value;
        return this;
    }

    /** Appends a float in decimal. */
    public StringBuilder append(float value) {
        return append(String.valueOf(value));
    }

    /** Appends a double in decimal. */
    public StringBuilder append(double value) {
        return append(String.valueOf(value));
    }

    /** Appends the text of any object. */
    public StringBuilder append(Object value) {
        return append(String.valueOf(value));
    }

    /** Appends the content of a string buffer. */
    public StringBuilder append(StringBuffer value) {
        return append(wholeOf(value));
    }

    /** Appends a sequence of characters. */
    public StringBuilder append(CharSequence value) {
        return append(wholeOf(value));
    }

    /** Appends a range of a sequence of characters. */
    public StringBuilder append(CharSequence value, int start, int end) {
        return append(rangeOf(value, start, end));
    }

    /** Appends an array of characters. */
    public StringBuilder append(char[] units) {
        return append(String.valueOf(units));
    }

    /** Appends so many characters of an array, from an offset on. */
    public StringBuilder append(char[] units, int offset, int count) {
        return append(rangeOf(String.valueOf(units), offset, offset + count));
    }

    /** Appends a Unicode code point. */
    public StringBuilder appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    /** Inserts a string at an index. */
    public StringBuilder insert(int index, String value) {
        splice(index, index, value == null ? "null" : value);
        return this;
    }

    /** Inserts the word true or false at an index. */
    public StringBuilder insert(int index, boolean value) {
        return insert(index, String.valueOf(value));
    }

    /** Inserts a character at an index. */
    public StringBuilder insert(int index, char value) {
        return insert(index, String.valueOf(value));
    }

    /** Inserts an integer in decimal at an index. */
    public StringBuilder insert(int index, int value) {
        return insert(index, String.valueOf(value));
    }

    /** Inserts a long in decimal at an index. */
    public StringBuilder insert(int index, long value) {
        return insert(index, String.valueOf(value));
    }

    /** Inserts a float in decimal at an index. */
    public StringBuilder insert(int index, float value) {
        return insert(index, String.valueOf(value));
    }

    /** Inserts a double in decimal at an index. */
    public StringBuilder insert(int index, double value) {
        return insert(index, String.valueOf(value));
    }

    /** Inserts the text of any object at an index. */
    public StringBuilder insert(int index, Object value) {
        return insert(index, String.valueOf(value));
    }

    /** Inserts an array of characters at an index. */
    public StringBuilder insert(int index, char[] units) {
        return insert(index, "").insert(index, String.valueOf(units));
    }

    /** Inserts so many characters of an array, from an offset on, at an index. */
    public StringBuilder insert(int index, char[] units, int offset, int count) {
        return insert(index, "").insert(index, String.valueOf(units, offset, count));
    }

    /** Inserts a sequence of characters at an index. */
    public StringBuilder insert(int index, CharSequence value) {
        return insert(index, value, 0, value == null ? "null".length() : value.length());
    }

    /** Inserts a range of a sequence of characters at an index. */
    public StringBuilder insert(int index, CharSequence value, int start, int end) {
        if (value instanceof AbstractStringBuilder && value == this) {
            throw Native.unsupported("inserting a builder into itself");
        }
        return insert(index, "").insert(index, rangeOf(value, start, end));
    }

    /** Overwrites the character at an index. */
    public void setCharAt(int index, char unit) {
        super.setCharAt(index, unit);
    }

    /** Truncates the text to a length, or pads it with zero characters. */
    public void setLength(int length) {
        super.setLength(length);
    }

    /** Removes the characters from one index up to another. */
    public StringBuilder delete(int start, int end) {
        splice(start, end, "");
        return this;
    }

    /** Removes the character at an index. */
    public StringBuilder deleteCharAt(int index) {
        spliceUnit(index, "");
        return this;
    }

    /** Replaces the characters from one index up to another with a string. */
    public StringBuilder replace(int start, int end, String replacement) {
        splice(start, end, replacement);
        return this;
    }

    /** Reverses the order of the characters. */
    public StringBuilder reverse() {
        text = Texts.reverse(text);
        return this;
    }

    /** Orders two builders by their UTF-16 units: negative, zero or positive. */
    public int compareTo(StringBuilder other) {
        return text.compareTo(other.text);
    }
}
