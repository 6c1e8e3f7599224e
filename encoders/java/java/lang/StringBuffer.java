package java.lang;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;

@SuppressWarnings("serial")
public final class StringBuffer extends AbstractStringBuilder
        implements Serializable, Comparable<StringBuffer>, CharSequence {
    public StringBuffer() {}

    public StringBuffer(int capacity) {
        checkCapacity(capacity);
    }

    public StringBuffer(String start) {
        if (start == null) {
            throw Failures.nullPointer();
        }
        text = start;
    }

    public StringBuffer(CharSequence start) {
        text = Texts.copyOf(start, 0, start.length());
    }

    public StringBuffer append(String value) {
        text += value;
        return this;
    }

    public StringBuffer append(boolean value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(char value) {
        text += value;
        return this;
    }

    public StringBuffer append(int value) {
        text += value;
        return this;
    }

    public StringBuffer append(long value) {
        text += value;
        return this;
    }

    public StringBuffer append(float value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(double value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(Object value) {
        return append(String.valueOf(value));
    }

    public StringBuffer append(StringBuffer value) {
        return append(wholeOf(value));
    }

    public StringBuffer append(CharSequence value) {
        return append(wholeOf(value));
    }

    public StringBuffer append(CharSequence value, int start, int end) {
        return append(rangeOf(value, start, end));
    }

    public StringBuffer append(char[] units) {
        return append(String.valueOf(units));
    }

    public StringBuffer append(char[] units, int offset, int count) {
        return append(rangeOf(String.valueOf(units), offset, offset + count));
    }

    public StringBuffer appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    public StringBuffer insert(int index, String value) {
        splice(index, index, value == null ? "null" : value);
        return this;
    }

    public StringBuffer insert(int index, boolean value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer insert(int index, char value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer insert(int index, int value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer insert(int index, long value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer insert(int index, float value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer insert(int index, double value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer insert(int index, Object value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer insert(int index, char[] units) {
        return insert(index, "").insert(index, String.valueOf(units));
    }

    public StringBuffer insert(int index, char[] units, int offset, int count) {
        return insert(index, "").insert(index, String.valueOf(units, offset, count));
    }

    public StringBuffer insert(int index, CharSequence value) {
        return insert(index, value, 0, value == null ? "null".length() : value.length());
    }

    public StringBuffer insert(int index, CharSequence value, int start, int end) {
        if (value instanceof AbstractStringBuilder && value == this) {
            throw Native.unsupported("inserting a builder into itself");
        }
        return insert(index, "").insert(index, rangeOf(value, start, end));
    }

    public StringBuffer delete(int start, int end) {
        splice(start, end, "");
        return this;
    }

    public StringBuffer deleteCharAt(int index) {
        spliceUnit(index, "");
        return this;
    }

    public StringBuffer replace(int start, int end, String replacement) {
        splice(start, end, replacement);
        return this;
    }

    public StringBuffer reverse() {
        text = Texts.reverse(text);
        return this;
    }

    public int compareTo(StringBuffer other) {
        return text.compareTo(other.text);
    }
}
