package java.util;

import satsy.Failures;
import satsy.Native;

public final class HexFormat {
    private static final String LOWER_DIGITS = "0123456789abcdef";
    private static final String UPPER_DIGITS = "0123456789ABCDEF";

    private final String delimiter;
    private final String prefix;
    private final String digits;

    private HexFormat(String delimiter, String prefix, String digits) {
        if (delimiter == null || prefix == null) {
            throw Failures.nullPointer();
        }
        this.delimiter = delimiter;
        this.prefix = prefix;
        this.digits = digits;
    }

    public static HexFormat of() {
        return ofDelimiter("");
    }

    public static HexFormat ofDelimiter(String delimiter) {
        return new HexFormat(delimiter, "", LOWER_DIGITS);
    }

    public HexFormat withDelimiter(String delimiter) {
        return new HexFormat(delimiter, prefix, digits);
    }

    public HexFormat withPrefix(String prefix) {
        return new HexFormat(delimiter, prefix, digits);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(delimiter, prefix, UPPER_DIGITS);
    }

    public HexFormat withLowerCase() {
        return new HexFormat(delimiter, prefix, LOWER_DIGITS);
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        Objects.checkFromToIndex(from, to, bytes.length);
        String text = "";
        for (int i = from; i < to; i++) {
            text += (i > from ? delimiter : "") + prefix + toHexDigits(bytes[i]);
        }
        return text;
    }

    public native <A extends Appendable> A formatHex(A target, byte[] bytes);

    public native <A extends Appendable> A formatHex(A target, byte[] bytes, int from, int to);

    public byte[] parseHex(CharSequence input) {
        String text = input.toString();
        String lead = delimiter + prefix;
        String even = text.isEmpty() ? "" : delimiter + text;
        int stride = lead.length() + 2;
        if (even.length() % stride != 0) {
            throw Failures.argument();
        }
        byte[] bytes = new byte[even.length() / stride];
        for (int i = 0, end = stride; i < bytes.length; i++, end += stride) {
            if (!even.startsWith(lead, end - stride)) {
                throw Failures.argument();
            }
            bytes[i] = (byte) fromHexDigits(even.substring(end - 2, end));
        }
        return bytes;
    }

    public native byte[] parseHex(CharSequence input, int from, int to);

    public native byte[] parseHex(char[] units, int from, int to);

    public String toHexDigits(byte value) {
        return toHexDigits(value, 2);
    }

    public String toHexDigits(char value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(short value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(int value) {
        return toHexDigits(value, 8);
    }

    public String toHexDigits(long value) {
        return toHexDigits(value, 16);
    }

    public String toHexDigits(long value, int count) {
        if (count < 0 || count > 16) {
            throw Failures.argument();
        }
        String text = "";
        for (int place = count - 1; place >= 0; place--) {
            text += digits.charAt((int) (value >> 4 * place) & 0xf);
        }
        return text;
    }

    public static boolean isHexDigit(int unit) {
        return unit < 128 && Character.digit(unit, 16) >= 0;
    }

    public static int fromHexDigit(int unit) {
        if (!isHexDigit(unit)) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        return Character.digit(unit, 16);
    }

    public static int fromHexDigits(CharSequence text) {
        if (text.length() > 8) {
            throw Failures.argument();
        }
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            value = 16 * value + fromHexDigit(text.charAt(i));
        }
        return value;
    }

    public static native int fromHexDigits(CharSequence text, int from, int to);

    public native boolean equals(Object other);

    public native int hashCode();

    public native String toString();
}
