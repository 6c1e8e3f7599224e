package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import satsy.Encodings;
import satsy.Failures;
import satsy.Native;
import satsy.Searchable;

/** Bounds are tested with {@code |}, not {@code ||}, so that each test splits a path only once. */
@Searchable
@SuppressWarnings("serial")
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER =
            (String left, String right) -> left.compareToIgnoreCase(right);

    private String() {}

    static String create() {
        return create("");
    }

    static String create(String text) {
        return Native.slice(text, 0, text.length());
    }

    static String create(StringBuilder text) {
        return create(text.toString());
    }

    static String create(StringBuffer text) {
        return create(text.toString());
    }

    static String create(char[] units) {
        return Native.textOf(units, 0, units.length);
    }

    static String create(char[] units, int offset, int count) {
        checkSpan(offset, count, units.length);
        return Native.textOf(units, offset, offset + count);
    }

    static String create(int[] codePoints, int offset, int count) {
        checkSpan(offset, count, codePoints.length);
        String text = create();
        for (int i = 0; i < count; i++) {
            text += Character.toString(codePoints[offset + i]);
        }
        return text;
    }

    static String create(byte[] bytes, Charset charset) {
        return create(bytes, 0, bytes.length, charset);
    }

    static String create(byte[] bytes, String charset) throws UnsupportedEncodingException {
        return create(bytes, 0, bytes.length, charset);
    }

    static String create(byte[] bytes, int offset, int count, String charset)
            throws UnsupportedEncodingException {
        return create(bytes, offset, count, Encodings.named(charset));
    }

    static String create(byte[] bytes, int offset, int count, Charset charset) {
        Objects.requireNonNull(charset);
        checkSpan(offset, count, bytes.length);
        return Encodings.decode(bytes, offset, offset + count, charset);
    }

    static String create(byte[] bytes) {
        return create(bytes, 0, bytes.length);
    }

    static String create(byte[] bytes, int offset, int count) {
        checkSpan(offset, count, bytes.length);
        return Encodings.decode(bytes, offset, offset + count, Charset.defaultCharset());
    }

    private static void checkSpan(int offset, int count, int length) {
        if (offset < 0 | count < 0 | offset > length - count) {
            throw Failures.textIndex();
        }
    }

    /** Counts the UTF-16 units of the text. */
    public int length() {
        return Native.length(this);
    }

    /** Tells whether the text has no characters. */
    public boolean isEmpty() {
        return Native.length(this) == 0;
    }

    /** Tells whether the text is empty or all white space. */
    public boolean isBlank() {
        return Lines.indentation(this) == Native.length(this);
    }

    /** Picks the character at an index. */
    public char charAt(int index) {
        if (index < 0 | index >= Native.length(this)) {
            throw Failures.textIndex();
        }
        return Native.unitAt(this, index);
    }

    /** Reads the Unicode code point that starts at an index. */
    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    /** Reads the Unicode code point that ends just before an index. */
    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    /** Counts the Unicode code points between two indexes. */
    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    /** Finds the index that lies a number of code points away from another. */
    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    /** Copies a range of characters into an array. */
    public void getChars(int begin, int end, char[] target, int offset) {
        char[] units = substring(begin, end).toCharArray();
        checkSpan(offset, units.length, target.length);
        Native.arrayCopy(units, 0, target, offset, units.length);
    }

    /** Converts the text to an array of characters. */
    public char[] toCharArray() {
        return Texts.units(this);
    }

    /** Encodes the text as bytes in the default charset. */
    public byte[] getBytes() {
        return Encodings.encode(this, Charset.defaultCharset());
    }

    /** Encodes the text as bytes in a charset. */
    public byte[] getBytes(Charset charset) {
        return Encodings.encode(this, Objects.requireNonNull(charset));
    }

    /** Encodes the text as bytes in the charset of that name. */
    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return Encodings.encode(this, Encodings.named(charset));
    }

    public native void getBytes(int begin, int end, byte[] target, int offset);

    /** Tells whether another string has the same characters. */
    public boolean equals(Object other) {
        return other instanceof String && Native.textEquals(this, (String) other);
    }

    /** Tells whether a character sequence has the same characters. */
    public boolean contentEquals(CharSequence other) {
        return Native.textEquals(this, Texts.copyOf(other, 0, other.length()));
    }

    /** Tells whether a string buffer has the same characters. */
    public boolean contentEquals(StringBuffer other) {
        return Native.textEquals(this, other.toString());
    }

    /** Tells whether two strings are equal apart from upper and lower case. */
    public boolean equalsIgnoreCase(String other) {
        return other != null
                && Native.length(other) == Native.length(this)
                && Texts.compareFolded(this, other) == 0;
    }

    /** Orders two strings by their UTF-16 units: negative, zero or positive. */
    public int compareTo(String other) {
        return Texts.compare(this, other);
    }

    /** Orders two strings alphabetically, ignoring case: negative, zero or positive. */
    public int compareToIgnoreCase(String other) {
        return Texts.compareFolded(this, other);
    }

    /** Tells whether ranges of two strings are equal. */
    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        return regionMatches(false, offset, other, otherOffset, count);
    }

    /** Tells whether ranges of two strings are equal, ignoring case if asked. */
    public boolean regionMatches(
            boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (other == null) {
            throw Native.unsupported("matching a region of null");
        }
        if (offset < 0 | otherOffset < 0
                | (long) offset + count > Native.length(this)
                | (long) otherOffset + count > Native.length(other)) {
            return false;
        }
        if (count <= 0) {
            return true;
        }
        String mine = Native.slice(this, offset, offset + count);
        String theirs = Native.slice(other, otherOffset, otherOffset + count);
        return ignoreCase ? mine.equalsIgnoreCase(theirs) : Native.textEquals(mine, theirs);
    }

    /** Tells whether the text begins with a prefix. */
    public boolean startsWith(String prefix) {
        if (prefix == null) {
            throw Failures.nullPointer();
        }
        return Native.startsWith(this, prefix);
    }

    /** Tells whether a prefix occurs at an index. */
    public boolean startsWith(String prefix, int offset) {
        return offset >= 0
                && offset <= Native.length(this) - prefix.length()
                && Native.startsWith(Native.slice(this, offset, Native.length(this)), prefix);
    }

    /** Tells whether the text finishes with a suffix. */
    public boolean endsWith(String suffix) {
        if (suffix == null) {
            throw Failures.nullPointer();
        }
        return Native.endsWith(this, suffix);
    }

    /** Tells whether a substring occurs anywhere in the text. */
    public boolean contains(CharSequence part) {
        return indexOf(part.toString()) >= 0;
    }

    /** Computes the hash code of the text. */
    public int hashCode() {
        return Texts.hash(this);
    }

    /** Finds the first position of a character, or -1. */
    public int indexOf(int codePoint) {
        String part = Texts.ofCodePoint(codePoint);
        return part == null ? -1 : Native.find(this, part, 0);
    }

    /** Finds the first position of a character at or after an index, or -1. */
    public int indexOf(int codePoint, int from) {
        String part = Texts.ofCodePoint(codePoint);
        return part == null ? -1 : indexOf(part, from);
    }

    /** Finds the first position of a substring, or -1. */
    public int indexOf(String part) {
        if (part == null) {
            throw Failures.nullPointer();
        }
        return Native.find(this, part, 0);
    }

    /** Finds the first position of a substring at or after an index, or -1. */
    public int indexOf(String part, int from) {
        if (part == null) {
            throw Failures.nullPointer();
        }
        return Native.find(this, part, Math.max(0, Math.min(from, Native.length(this))));
    }

    /** Finds the last position of a character, or -1. */
    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, Native.length(this));
    }

    /** Finds the last position of a character at or before an index, or -1. */
    public int lastIndexOf(int codePoint, int from) {
        String part = Texts.ofCodePoint(codePoint);
        return part == null ? -1 : Texts.findLast(this, part, from);
    }

    /** Finds the last position of a substring, or -1. */
    public int lastIndexOf(String part) {
        return Texts.findLast(this, part, Native.length(this));
    }

    /** Finds the last position of a substring at or before an index, or -1. */
    public int lastIndexOf(String part, int from) {
        return Texts.findLast(this, part, from);
    }

    /** Takes the rest of the text from an index on. */
    public String substring(int begin) {
        return substring(begin, Native.length(this));
    }

    /** Takes the part of the text from one index up to another. */
    public String substring(int begin, int end) {
        if (begin < 0 | begin > end | end > Native.length(this)) {
            throw Failures.textIndex();
        }
        return Texts.shared(this, Native.slice(this, begin, end));
    }

    /** Takes the characters from one index up to another. */
    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    /** Appends another string. */
    public String concat(String other) {
        if (other == null) {
            throw Failures.nullPointer();
        }
        return Texts.shared(this, this + other);
    }

    /** Replaces every occurrence of one character with another. */
    public String replace(char target, char replacement) {
        String result = Texts.replace(this, Native.unitText(target), Native.unitText(replacement));
        return Texts.shared(this, result);
    }

    /** Replaces every occurrence of a substring with another. */
    public String replace(CharSequence target, CharSequence replacement) {
        String from = target.toString();
        String to = replacement.toString();
        String result = Texts.replace(this, from, to);
        // Putting a text in its own place may still make a new string.
        boolean differs = Native.isKnown(from) && Native.isKnown(to) && !from.equals(to);
        return differs ? Texts.shared(this, result) : result;
    }

    /** Tells whether the whole text matches a regular expression. */
    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    /** Replaces the first match of a regular expression. */
    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    /** Replaces every match of a regular expression. */
    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    /** Splits the text at a regular expression, dropping empty pieces at the end. */
    public String[] split(String regex) {
        return Pattern.compile(regex).split(this, 0);
    }

    /** Splits the text at a regular expression into at most so many pieces. */
    public String[] split(String regex, int limit) {
        return Pattern.compile(regex).split(this, limit);
    }

    /** Joins strings with a delimiter between them. */
    public static String join(CharSequence delimiter, CharSequence... items) {
        StringJoiner joiner = new StringJoiner(delimiter);
        for (CharSequence item : items) {
            joiner.add(item);
        }
        return joiner.toString();
    }

    /** Joins a collection of strings with a delimiter between them. */
    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> items) {
        StringJoiner joiner = new StringJoiner(delimiter);
        for (CharSequence item : items) {
            joiner.add(item);
        }
        return joiner.toString();
    }

    /** Converts all letters to lower case. */
    public String toLowerCase() {
        return Texts.changeCase(this, false);
    }

    /** Converts all letters to lower case by the rules of a locale. */
    public String toLowerCase(Locale locale) {
        // Every locale that the models can make has the same rules of case.
        Objects.requireNonNull(locale);
        return toLowerCase();
    }

    /** Converts all letters to upper case. */
    public String toUpperCase() {
        return Texts.changeCase(this, true);
    }

    /** Converts all letters to upper case by the rules of a locale. */
    public String toUpperCase(Locale locale) {
        Objects.requireNonNull(locale);
        return toUpperCase();
    }

    /** Removes spaces and control characters from both ends. */
    public String trim() {
        int begin = 0;
        int end = Native.length(this);
        while (begin < end && Native.unitAt(this, begin) <= ' ') {
            begin++;
        }
        while (begin < end && Native.unitAt(this, end - 1) <= ' ') {
            end--;
        }
        return Texts.shared(this, Native.slice(this, begin, end));
    }

    /** Removes white space from both ends. */
    public String strip() {
        return stripLeading().stripTrailing();
    }

    /** Removes white space from the start. */
    public String stripLeading() {
        return substring(Lines.indentation(this));
    }

    /** Removes white space from the end. */
    public String stripTrailing() {
        int end = Native.length(this);
        while (end > 0 && Character.isWhitespace(Native.unitAt(this, end - 1))) {
            end--;
        }
        return substring(0, end);
    }

    /** Splits the text into lines. */
    public Stream<String> lines() {
        return Lines.of(this).stream();
    }

    /** Indents every line by so many spaces, or unindents it, and ends it with a line feed. */
    public String indent(int spaces) {
        return Lines.indent(this, spaces);
    }

    /** Removes the indentation that all lines share, and white space at their ends. */
    public String stripIndent() {
        return Lines.stripIndent(this);
    }

    /** Replaces escape sequences, such as a backslash and n, with the characters they stand for. */
    public String translateEscapes() {
        return Escapes.translate(this);
    }

    /** Repeats the text so many times. */
    public String repeat(int count) {
        if (count < 0) {
            throw Failures.argument();
        }
        return Texts.shared(this, Texts.repeat(this, count));
    }

    /** Applies a function to the text. */
    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    /** Lists the UTF-16 units of the text as numbers. */
    public IntStream chars() {
        int[] units = new int[Native.length(this)];
        for (int i = 0; i < units.length; i++) {
            units[i] = Native.unitAt(this, i);
        }
        return IntStream.of(units);
    }

    /** Lists the Unicode code points of the text. */
    public IntStream codePoints() {
        int[] codePoints = new int[codePointCount(0, Native.length(this))];
        for (int i = 0, index = 0; i < codePoints.length; i++) {
            codePoints[i] = codePointAt(index);
            index += Character.charCount(codePoints[i]);
        }
        return IntStream.of(codePoints);
    }

    /** Fills a printf-style format with values. */
    public static String format(String format, Object... values) {
        return new Formatter().format(format, values).toString();
    }

    /** Fills a printf-style format with values, by the rules of a locale. */
    public static String format(Locale locale, String format, Object... values) {
        return new Formatter().format(locale, format, values).toString();
    }

    /** Uses the text as a printf-style format for values. */
    public String formatted(Object... values) {
        return format(this, values);
    }

    /** Gives the text itself. */
    public String toString() {
        return this;
    }

    /** Converts any object, or null, to text. */
    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    /** Converts an array of characters to text. */
    public static String valueOf(char[] units) {
        return create(units);
    }

    /** Converts so many characters of an array, from an offset on, to text. */
    public static String valueOf(char[] units, int offset, int count) {
        return create(units, offset, count);
    }

    /** Converts a boolean to the word true or false. */
    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    /** Converts a character to text. */
    public static String valueOf(char unit) {
        return Native.unitText(unit);
    }

    /** Writes an integer in decimal. */
    public static String valueOf(int value) {
        return Native.decimal(value);
    }

    /** Writes a long integer in decimal. */
    public static String valueOf(long value) {
        return Native.decimal(value);
    }

    /** Writes a float in decimal. */
    public static String valueOf(float value) {
        return Float.toString(value);
    }

    /** Writes a double in decimal. */
    public static String valueOf(double value) {
        return Double.toString(value);
    }

    /** Copies an array of characters into a string. */
    public static String copyValueOf(char[] units) {
        return create(units);
    }

    /** Copies so many characters of an array, from an offset on, into a string. */
    public static String copyValueOf(char[] units, int offset, int count) {
        return create(units, offset, count);
    }
}
