package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import satsy.Native;
import satsy.Numerals;
import satsy.Pure;

/** A stretch of plain text in a format, or one specifier, linked to the piece after it. */
final class FormatPiece {
    private static final int ABSENT = -1;
    private static final int LARGEST_NUMBER = 100000;

    FormatPiece next;
    /** What to write, when the piece takes no value. */
    String literal;
    /** Which value to write, counting from one, when the specifier says. */
    int position = ABSENT;

    private final String format;
    private int cursor;
    private String flags = "";
    private int width = ABSENT;
    private int precision = ABSENT;
    private char conversion;

    private FormatPiece(String format, int start) {
        this.format = format;
        cursor = format.indexOf("%", start);
        if (cursor == start) {
            cursor++;
            readSpecifier();
        } else {
            cursor = cursor < 0 ? format.length() : cursor;
            literal = format.substring(start, cursor);
        }
    }

    static FormatPiece parse(String format) {
        if (format != null && !Native.isKnown(format)) {
            throw Native.unsupported("an unknown format");
        }
        FormatPiece first = new FormatPiece(format, 0);
        for (FormatPiece last = first; last.cursor < format.length(); last = last.next) {
            last.next = new FormatPiece(format, last.cursor);
        }
        return first;
    }

    private void readSpecifier() {
        int start = cursor;
        position = readNumber();
        if (position == ABSENT || !skip('$')) {
            position = ABSENT;
            cursor = start;
        }
        while ("-#+ 0,(<".indexOf(peek()) >= 0) {
            refuseIf(has(peek()));
            flags += format.charAt(cursor++);
        }
        width = readNumber();
        if (skip('.')) {
            precision = readNumber();
            refuseIf(precision == ABSENT);
        }
        conversion = peek();
        cursor++;
        checkSpecifier();
        if (conversion == '%' || conversion == 'n') {
            literal = conversion == '%' ? "%" : System.lineSeparator();
        }
    }

    private char peek() {
        return cursor < format.length() ? format.charAt(cursor) : '\0';
    }

    private boolean skip(char unit) {
        boolean found = peek() == unit;
        cursor += found ? 1 : 0;
        return found;
    }

    private int readNumber() {
        int number = ABSENT;
        while (peek() >= '0' && peek() <= '9') {
            number = 10 * Math.max(number, 0) + format.charAt(cursor++) - '0';
            refuseIf(number > LARGEST_NUMBER);
        }
        return number;
    }

    /** Which of its many exceptions the JVM picks for a senseless specifier is not modelled. */
    private void checkSpecifier() {
        refuseIf(position == 0);
        String allowed = allowedFlags();
        for (int i = 0; i < flags.length(); i++) {
            refuseIf(allowed.indexOf(flags.charAt(i)) < 0);
        }
        if (!flags.isEmpty()) {
            refuseIf(has('-') && has('0') || has('+') && has(' '));
            refuseIf(width == ABSENT && (has('-') || has('0')));
        }
        refuseIf(precision != ABSENT && "sSbBfeE".indexOf(conversion) < 0);
        refuseIf(width != ABSENT && allowed.isEmpty());
    }

    private String allowedFlags() {
        switch (conversion) {
            case 's', 'S', 'b', 'B', 'c', 'C':
                return "<-";
            case 'd', 'f':
                return "<-+ 0,(";
            case 'e', 'E':
                return "<-+ 0(";
            case 'x', 'X', 'o':
                return "<-#0";
            case '%', 'n':
                return "";
            default:
                refuseIf("aAgGhHtT".indexOf(conversion) >= 0);
                throw new UnknownFormatConversionException("" + conversion);
        }
    }

    private static void refuseIf(boolean condition) {
        if (condition) {
            throw Native.unsupported("a rare or malformed format specifier");
        }
    }

    boolean has(char flag) {
        return !flags.isEmpty() && flags.indexOf(flag) >= 0;
    }

    String write(Object value) {
        String text = convert(value);
        if (conversion <= 'Z') {
            text = text.toUpperCase();
        }
        if (width == ABSENT) {
            return text;
        }
        String padding = " ".repeat(Math.max(width - text.length(), 0));
        return has('-') ? text + padding : padding + text;
    }

    private String convert(Object value) {
        char kind = Character.toLowerCase(conversion);
        if (kind == 'b') {
            return truncated(value instanceof Boolean ? value.toString() : "" + (value != null));
        }
        if (kind == 's' || value == null) {
            return truncated(String.valueOf(value));
        }
        boolean narrow =
                value instanceof Integer || value instanceof Short || value instanceof Byte;
        if (kind == 'c') {
            if (value instanceof Character || narrow) {
                return character(value);
            }
        } else if (kind == 'f' || kind == 'e') {
            if (value instanceof Double || value instanceof Float) {
                return real(((Number) value).doubleValue());
            }
            if (value instanceof BigDecimal) {
                return fixed((BigDecimal) value);
            }
        } else if (narrow || value instanceof Long || value instanceof BigInteger) {
            return kind == 'd' ? decimal(value.toString()) : bits((Number) value);
        }
        throw new IllegalFormatConversionException(conversion, value.getClass());
    }

    private String truncated(String text) {
        refuseIf(text == null);
        return precision == ABSENT ? text : text.substring(0, Math.min(precision, text.length()));
    }

    private static String character(Object value) {
        if (value instanceof Character) {
            return value.toString();
        }
        int codePoint = ((Number) value).intValue();
        refuseIf(!Character.isValidCodePoint(codePoint));
        return Character.toString(codePoint);
    }

    private String decimal(String numeral) {
        if (flags.isEmpty()) {
            return numeral;
        }
        boolean negative = numeral.startsWith("-");
        return signed(negative, numeral.substring(negative ? 1 : 0));
    }

    /** Two's complement at the width of the value's own type, which a big integer lacks. */
    private String bits(Number value) {
        int radix = conversion == 'o' ? 8 : 16;
        String prefix = !has('#') ? "" : radix == 8 ? "0" : "0x";
        if (value instanceof BigInteger) {
            refuseIf(((BigInteger) value).signum() < 0);
            return zeroPadded(prefix, ((BigInteger) value).toString(radix));
        }
        long number = value.longValue();
        if (number < 0 && !(value instanceof Long)) {
            number += 1L << (value instanceof Byte ? 8 : value instanceof Short ? 16 : 32);
        }
        return zeroPadded(prefix, Long.toUnsignedString(number, radix));
    }

    private String real(double value) {
        if (Double.isNaN(value)) {
            return "NaN";
        }
        boolean negative = Double.compare(value, 0.0) < 0;
        if (Double.isInfinite(value)) {
            return sign(negative) + (negative && has('(') ? "Infinity)" : "Infinity");
        }
        double size = Math.abs(value);
        return signed(
                negative,
                conversion == 'f'
                        ? Pure.fixedText(size, places())
                        : Pure.scientificText(size, places()));
    }

    private String fixed(BigDecimal value) {
        refuseIf(conversion != 'f');
        BigDecimal size = value.abs().setScale(places(), RoundingMode.HALF_UP);
        return signed(value.signum() < 0, size.toPlainString());
    }

    private int places() {
        return precision == ABSENT ? 6 : precision;
    }

    private String signed(boolean negative, String magnitude) {
        String digits = has(',') ? Numerals.grouped(magnitude, 3) : magnitude;
        return zeroPadded(sign(negative), negative && has('(') ? digits + ")" : digits);
    }

    private String sign(boolean negative) {
        if (negative) {
            return has('(') ? "(" : "-";
        }
        return has('+') ? "+" : has(' ') ? " " : "";
    }

    private String zeroPadded(String prefix, String digits) {
        int missing = has('0') ? width - prefix.length() - digits.length() : 0;
        return prefix + "0".repeat(Math.max(missing, 0)) + digits;
    }
}
