package java.lang;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;
import satsy.Pure;
import satsy.Searchable;

/** ASCII is decided here, so that it also works on unknown characters; the rest is in Rust. */
@Searchable
@SuppressWarnings("serial")
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Character> TYPE = char.class;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int MIN_CODE_POINT = 0;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final char MIN_SURROGATE = 0xd800;
    public static final char MAX_SURROGATE = 0xdfff;
    public static final char MIN_HIGH_SURROGATE = 0xd800;
    public static final char MAX_HIGH_SURROGATE = 0xdbff;
    public static final char MIN_LOW_SURROGATE = 0xdc00;
    public static final char MAX_LOW_SURROGATE = 0xdfff;

    public static final byte UNASSIGNED = 0;
    public static final byte UPPERCASE_LETTER = 1;
    public static final byte LOWERCASE_LETTER = 2;
    public static final byte TITLECASE_LETTER = 3;
    public static final byte MODIFIER_LETTER = 4;
    public static final byte OTHER_LETTER = 5;
    public static final byte NON_SPACING_MARK = 6;
    public static final byte ENCLOSING_MARK = 7;
    public static final byte COMBINING_SPACING_MARK = 8;
    public static final byte DECIMAL_DIGIT_NUMBER = 9;
    public static final byte LETTER_NUMBER = 10;
    public static final byte OTHER_NUMBER = 11;
    public static final byte SPACE_SEPARATOR = 12;
    public static final byte LINE_SEPARATOR = 13;
    public static final byte PARAGRAPH_SEPARATOR = 14;
    public static final byte CONTROL = 15;
    public static final byte FORMAT = 16;
    public static final byte PRIVATE_USE = 18;
    public static final byte SURROGATE = 19;
    public static final byte DASH_PUNCTUATION = 20;
    public static final byte START_PUNCTUATION = 21;
    public static final byte END_PUNCTUATION = 22;
    public static final byte CONNECTOR_PUNCTUATION = 23;
    public static final byte OTHER_PUNCTUATION = 24;
    public static final byte MATH_SYMBOL = 25;
    public static final byte CURRENCY_SYMBOL = 26;
    public static final byte MODIFIER_SYMBOL = 27;
    public static final byte OTHER_SYMBOL = 28;
    public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
    public static final byte FINAL_QUOTE_PUNCTUATION = 30;

    private Character() {}

    static Character create(char unit) {
        return Native.freshBox(valueOf(unit));
    }

    /** Boxes a character. */
    public static Character valueOf(char unit) {
        return unit;
    }

    /** Unboxes the character. */
    public char charValue() {
        return this;
    }

    /** Converts the character to text. */
    public String toString() {
        return Native.unitText(this);
    }

    /** Converts a character to text. */
    public static String toString(char unit) {
        return Native.unitText(unit);
    }

    /** Converts a Unicode code point to text. */
    public static String toString(int codePoint) {
        String text = Texts.ofCodePoint(codePoint);
        if (text == null) {
            throw Failures.argument();
        }
        return text;
    }

    /** Gives the code of the character, which is its hash code. */
    public int hashCode() {
        return charValue();
    }

    /** Gives the code of a character, which is its hash code. */
    public static int hashCode(char unit) {
        return unit;
    }

    /** Tells whether another value is the same character. */
    public boolean equals(Object other) {
        return other instanceof Character && charValue() == ((Character) other).charValue();
    }

    /** Orders the character against another by the difference of their codes. */
    public int compareTo(Character other) {
        return charValue() - other.charValue();
    }

    /** Orders two characters by the difference of their codes. */
    public static int compare(char left, char right) {
        return left - right;
    }

    /** Tells whether a character is a decimal digit. */
    public static boolean isDigit(char unit) {
        return isDigit((int) unit);
    }

    /** Tells whether a code point is a decimal digit. */
    public static boolean isDigit(int codePoint) {
        if (codePoint < 128) {
            return codePoint >= '0' & codePoint <= '9';
        }
        return Pure.category(codePoint) == DECIMAL_DIGIT_NUMBER;
    }

    /** Tells whether a character is a letter. */
    public static boolean isLetter(char unit) {
        return isLetter((int) unit);
    }

    /** Tells whether a code point is a letter. */
    public static boolean isLetter(int codePoint) {
        if (codePoint < 128) {
            return codePoint >= 'a' & codePoint <= 'z' | codePoint >= 'A' & codePoint <= 'Z';
        }
        return isInCategories(codePoint, UPPERCASE_LETTER, OTHER_LETTER);
    }

    /** Tells whether a character is alphanumeric: a letter or a digit. */
    public static boolean isLetterOrDigit(char unit) {
        return isLetterOrDigit((int) unit);
    }

    /** Tells whether a code point is alphanumeric: a letter or a digit. */
    public static boolean isLetterOrDigit(int codePoint) {
        return isLetter(codePoint) | isDigit(codePoint);
    }

    /** Tells whether a character is lower case. */
    public static boolean isLowerCase(char unit) {
        return isLowerCase((int) unit);
    }

    /** Tells whether a code point is lower case. */
    public static boolean isLowerCase(int codePoint) {
        if (codePoint < 128) {
            return codePoint >= 'a' & codePoint <= 'z';
        }
        return Pure.hasProperty(codePoint, "Lowercase");
    }

    /** Tells whether a character is upper case (a capital). */
    public static boolean isUpperCase(char unit) {
        return isUpperCase((int) unit);
    }

    /** Tells whether a code point is upper case (a capital). */
    public static boolean isUpperCase(int codePoint) {
        if (codePoint < 128) {
            return codePoint >= 'A' & codePoint <= 'Z';
        }
        return Pure.hasProperty(codePoint, "Uppercase");
    }

    /** Tells whether a character is a title-case letter. */
    public static boolean isTitleCase(char unit) {
        return isTitleCase((int) unit);
    }

    /** Tells whether a code point is a title-case letter. */
    public static boolean isTitleCase(int codePoint) {
        return codePoint >= 128 && Pure.category(codePoint) == TITLECASE_LETTER;
    }

    /** Tells whether a character is white space that a line may break at. */
    public static boolean isWhitespace(char unit) {
        return isWhitespace((int) unit);
    }

    /** Tells whether a code point is white space that a line may break at. */
    public static boolean isWhitespace(int codePoint) {
        if (codePoint < 128) {
            return codePoint >= '\t' & codePoint <= '\r' | codePoint >= 0x1c & codePoint <= ' ';
        }
        boolean unbreakable = codePoint == 0xa0 || codePoint == 0x2007 || codePoint == 0x202f;
        return !unbreakable && isSpaceChar(codePoint);
    }

    /** Tells whether a character is a Unicode space or separator. */
    public static boolean isSpaceChar(char unit) {
        return isSpaceChar((int) unit);
    }

    /** Tells whether a code point is a Unicode space or separator. */
    public static boolean isSpaceChar(int codePoint) {
        if (codePoint < 128) {
            return codePoint == ' ';
        }
        return isInCategories(codePoint, SPACE_SEPARATOR, PARAGRAPH_SEPARATOR);
    }

    /** Tells whether a character is a control code. */
    public static boolean isISOControl(char unit) {
        return isISOControl((int) unit);
    }

    /** Tells whether a code point is a control code. */
    public static boolean isISOControl(int codePoint) {
        return codePoint >= 0 & codePoint < ' ' | codePoint >= 0x7f & codePoint < 0xa0;
    }

    /** Tells whether a character has a meaning in Unicode. */
    public static boolean isDefined(char unit) {
        return isDefined((int) unit);
    }

    /** Tells whether a code point has a meaning in Unicode. */
    public static boolean isDefined(int codePoint) {
        return Pure.category(codePoint) != UNASSIGNED;
    }

    /** Tells whether a character may begin a Java identifier. */
    public static boolean isJavaIdentifierStart(char unit) {
        return isJavaIdentifierStart((int) unit);
    }

    /** Tells whether a code point may begin a Java identifier. */
    public static boolean isJavaIdentifierStart(int codePoint) {
        if (codePoint < 128) {
            return isLetter(codePoint) | codePoint == '$' | codePoint == '_';
        }
        int category = Pure.category(codePoint);
        return isLetter(codePoint)
                || category == LETTER_NUMBER
                || category == CURRENCY_SYMBOL
                || category == CONNECTOR_PUNCTUATION;
    }

    /** Tells whether a character may continue a Java identifier. */
    public static boolean isJavaIdentifierPart(char unit) {
        return isJavaIdentifierPart((int) unit);
    }

    /** Tells whether a code point may continue a Java identifier. */
    public static boolean isJavaIdentifierPart(int codePoint) {
        if (isJavaIdentifierStart(codePoint) | isDigit(codePoint)) {
            return true;
        }
        if (codePoint < 0xa0) {
            return isISOControl(codePoint) & !isWhitespace(codePoint);
        }
        int category = Pure.category(codePoint);
        return category == NON_SPACING_MARK
                || category == COMBINING_SPACING_MARK
                || category == FORMAT;
    }

    /** Tells whether a code point is alphabetic. */
    public static boolean isAlphabetic(int codePoint) {
        return codePoint < 128 ? isLetter(codePoint) : Pure.hasProperty(codePoint, "Alphabetic");
    }

    /** Tells whether a code point is a Chinese, Japanese, Korean or Vietnamese ideograph. */
    public static boolean isIdeographic(int codePoint) {
        return codePoint >= 128 && Pure.hasProperty(codePoint, "Ideographic");
    }

    private static boolean isInCategories(int codePoint, int first, int last) {
        int category = Pure.category(codePoint);
        return category >= first && category <= last;
    }

    /** Gives the number of the Unicode general category of a character. */
    public static int getType(char unit) {
        return getType((int) unit);
    }

    /** Gives the number of the Unicode general category of a code point. */
    public static int getType(int codePoint) {
        return Pure.category(codePoint);
    }

    /** Converts a character to lower case. */
    public static char toLowerCase(char unit) {
        return (char) toLowerCase((int) unit);
    }

    /** Converts a code point to lower case. */
    public static int toLowerCase(int codePoint) {
        if (codePoint < 128) {
            return Native.select(codePoint >= 'A' & codePoint <= 'Z', codePoint + 32, codePoint);
        }
        return Pure.lowerCase(codePoint);
    }

    /** Converts a character to upper case. */
    public static char toUpperCase(char unit) {
        return (char) toUpperCase((int) unit);
    }

    /** Converts a code point to upper case. */
    public static int toUpperCase(int codePoint) {
        if (codePoint < 128) {
            return Native.select(codePoint >= 'a' & codePoint <= 'z', codePoint - 32, codePoint);
        }
        return Pure.upperCase(codePoint);
    }

    /** Converts a character to title case, as at the start of a word. */
    public static char toTitleCase(char unit) {
        return (char) toTitleCase((int) unit);
    }

    /** Converts a code point to title case, as at the start of a word. */
    public static int toTitleCase(int codePoint) {
        if (codePoint >= 0x1c4 & codePoint <= 0x1f3 | codePoint >= 0x10d0 & codePoint <= 0x10ff) {
            throw Native.unsupported("the title case of digraphs and Georgian");
        }
        return toUpperCase(codePoint);
    }

    /** Gives the value of a character as a digit in a radix, or -1. */
    public static int digit(char unit, int radix) {
        return digit((int) unit, radix);
    }

    /** Gives the value of a code point as a digit in a radix, or -1. */
    public static int digit(int codePoint, int radix) {
        int value = codePoint < 128 ? asciiDigit(codePoint) : otherDigit(codePoint);
        return Native.select(radix >= MIN_RADIX & radix <= MAX_RADIX & value < radix, value, -1);
    }

    /** Gives the number that a character stands for, with letters from 10 on; or -1. */
    public static int getNumericValue(char unit) {
        return getNumericValue((int) unit);
    }

    /** Gives the number that a code point stands for, with letters from 10 on; or -1. */
    public static int getNumericValue(int codePoint) {
        if (codePoint >= 128 && !isDigit(codePoint)) {
            throw Native.unsupported("the numeric value of a character beyond ASCII");
        }
        return digit(codePoint, MAX_RADIX);
    }

    private static int asciiDigit(int unit) {
        int value = Native.select(unit >= '0' & unit <= '9', unit - '0', -1);
        value = Native.select(unit >= 'a' & unit <= 'z', unit - 'a' + 10, value);
        return Native.select(unit >= 'A' & unit <= 'Z', unit - 'A' + 10, value);
    }

    private static int otherDigit(int codePoint) {
        boolean fullWidth = codePoint >= 0xff01 && codePoint <= 0xff5e;
        return fullWidth ? asciiDigit(codePoint - 0xff01 + '!') : Pure.decimalDigit(codePoint);
    }

    /** Gives the character that writes a digit in a radix. */
    public static char forDigit(int digit, int radix) {
        boolean valid = radix >= MIN_RADIX & radix <= MAX_RADIX & digit >= 0 & digit < radix;
        int zero = Native.select(digit < 10, '0', 'a' - 10);
        return (char) Native.select(valid, digit + zero, 0);
    }

    /** Swaps the two bytes of a character. */
    public static char reverseBytes(char unit) {
        return (char) (unit % 256 * 256 + unit / 256);
    }

    /** Tells whether a number is a Unicode code point. */
    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= 0 & codePoint <= 0x10ffff;
    }

    /** Tells whether a code point fits in one UTF-16 unit. */
    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint >= 0 & codePoint <= 0xffff;
    }

    /** Tells whether a code point needs two UTF-16 units. */
    public static boolean isSupplementaryCodePoint(int codePoint) {
        return codePoint > 0xffff & codePoint <= 0x10ffff;
    }

    /** Tells whether a unit is half of a surrogate pair. */
    public static boolean isSurrogate(char unit) {
        return unit >= 0xd800 & unit <= 0xdfff;
    }

    /** Tells whether a unit is the first half of a surrogate pair. */
    public static boolean isHighSurrogate(char unit) {
        return unit >= 0xd800 & unit <= 0xdbff;
    }

    /** Tells whether a unit is the second half of a surrogate pair. */
    public static boolean isLowSurrogate(char unit) {
        return unit >= 0xdc00 & unit <= 0xdfff;
    }

    /** Tells whether two units form a surrogate pair. */
    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) & isLowSurrogate(low);
    }

    /** Counts the UTF-16 units of a code point: 1 or 2. */
    public static int charCount(int codePoint) {
        return Native.select(codePoint > 0xffff, 2, 1);
    }

    /** Combines a surrogate pair into a code point. */
    public static int toCodePoint(char high, char low) {
        return 0x10000 + (high - 0xd800) * 1024 + (low - 0xdc00);
    }

    /** Gives the first half of the surrogate pair of a code point. */
    public static char highSurrogate(int codePoint) {
        return (char) (0xd800 + (codePoint - 0x10000 >> 10));
    }

    /** Gives the second half of the surrogate pair of a code point. */
    public static char lowSurrogate(int codePoint) {
        return (char) (0xdc00 + Math.floorMod(codePoint, 1024));
    }

    /** Converts a code point to its UTF-16 units. */
    public static char[] toChars(int codePoint) {
        return toString(codePoint).toCharArray();
    }

    /** Stores the UTF-16 units of a code point in an array, and counts them. */
    public static int toChars(int codePoint, char[] target, int offset) {
        char[] units = toChars(codePoint);
        for (int i = units.length - 1; i >= 0; i--) {
            target[offset + i] = units[i];
        }
        return units.length;
    }

    /** Reads the code point that starts at an index of a text. */
    public static int codePointAt(CharSequence text, int index) {
        char unit = text.charAt(index);
        boolean paired =
                isHighSurrogate(unit)
                        && index + 1 < text.length()
                        && isLowSurrogate(text.charAt(index + 1));
        return paired ? toCodePoint(unit, text.charAt(index + 1)) : unit;
    }

    /** Reads the code point that starts at an index of an array. */
    public static int codePointAt(char[] units, int index) {
        char unit = units[index];
        return isHighSurrogate(unit) ? codePointAt(String.valueOf(units), index) : unit;
    }

    /** Reads the code point that starts at an index of an array, reading only up to a limit. */
    public static int codePointAt(char[] units, int index, int limit) {
        if (index >= limit || limit < 0 || limit > units.length) {
            throw Failures.index();
        }
        return index + 1 < limit ? codePointAt(units, index) : units[index];
    }

    /** Reads the code point that ends just before an index of a text. */
    public static int codePointBefore(CharSequence text, int index) {
        char unit = text.charAt(index - 1);
        boolean paired =
                isLowSurrogate(unit) && index > 1 && isHighSurrogate(text.charAt(index - 2));
        return paired ? toCodePoint(text.charAt(index - 2), unit) : unit;
    }

    /** Reads the code point that ends just before an index of an array. */
    public static int codePointBefore(char[] units, int index) {
        char unit = units[index - 1];
        return isLowSurrogate(unit) ? codePointBefore(String.valueOf(units), index) : unit;
    }

    public static native int codePointBefore(char[] units, int index, int start);

    /** Counts the code points between two indexes of a text. */
    public static int codePointCount(CharSequence text, int begin, int end) {
        if (begin < 0 | begin > end | end > text.length()) {
            throw Failures.index();
        }
        int count = end - begin;
        for (int i = begin + 1; i < end; i++) {
            count -= Native.select(isSurrogatePair(text.charAt(i - 1), text.charAt(i)), 1, 0);
        }
        return count;
    }

    /** Counts the code points in so many units of an array, from an offset on. */
    public static int codePointCount(char[] units, int offset, int count) {
        return codePointCount(String.valueOf(units), offset, offset + count);
    }

    /** Finds the index that lies a number of code points away from another. */
    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        if (index < 0 | index > text.length()) {
            throw Failures.index();
        }
        int at = index;
        for (int left = offset; left != 0; left -= Integer.signum(offset)) {
            if (at == (offset > 0 ? text.length() : 0)) {
                throw Failures.index();
            }
            int passed = offset > 0 ? codePointAt(text, at) : codePointBefore(text, at);
            at += Integer.signum(offset) * charCount(passed);
        }
        return at;
    }

    public static native int offsetByCodePoints(char[] units, int from, int count, int at, int by);
}
