package satsy;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Converts between text and bytes. */
public final class Encodings {
    private static final char BYTE_ORDER_MARK = '\ufeff';

    private Encodings() {}

    public static Charset named(String name) {
        if (name == null) {
            throw Failures.nullPointer();
        }
        return Charset.forName(name);
    }

    public static byte[] encode(String text, Charset charset) {
        boolean wide = isWide(charset);
        String octets = charset == StandardCharsets.UTF_16 && !text.isEmpty() ? "\u00fe\u00ff" : "";
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            if (wide) {
                octets += wideOctetsOf(codePoint, charset != StandardCharsets.UTF_16LE);
            } else {
                octets += codePoint < 128 ? "" + (char) codePoint : octetsOf(codePoint, charset);
            }
            i += Character.charCount(codePoint);
        }
        byte[] bytes = new byte[octets.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) octets.charAt(i);
        }
        return bytes;
    }

    private static boolean isWide(Charset charset) {
        return charset == StandardCharsets.UTF_16
                || charset == StandardCharsets.UTF_16BE
                || charset == StandardCharsets.UTF_16LE;
    }

    private static boolean isSurrogate(int codePoint) {
        return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
    }

    private static String wideOctetsOf(int codePoint, boolean bigEndian) {
        String octets = "";
        for (char unit : Character.toChars(isSurrogate(codePoint) ? 0xfffd : codePoint)) {
            int ordered = bigEndian ? unit : Character.reverseBytes(unit);
            octets += "" + (char) (ordered >> 8) + (char) (ordered & 0xff);
        }
        return octets;
    }

    /** The bytes of a code point beyond ASCII, one in each unit. */
    private static String octetsOf(int codePoint, Charset charset) {
        requireChosen(charset);
        if (charset == StandardCharsets.ISO_8859_1 && codePoint < 256) {
            return "" + (char) codePoint;
        }
        if (charset != StandardCharsets.UTF_8 || isSurrogate(codePoint)) {
            return "?";
        }
        int followers = followersOf(codePoint);
        String octets = "" + (char) (0xff80 >> followers & 0xff | codePoint >> 6 * followers);
        for (int shift = 6 * (followers - 1); shift >= 0; shift -= 6) {
            octets += (char) (0x80 | codePoint >> shift & 0x3f);
        }
        return octets;
    }

    /** How many bytes follow the first in UTF-8. */
    private static int followersOf(int codePoint) {
        return codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    }

    public static String decode(byte[] bytes, int from, int to, Charset charset) {
        if (isWide(charset)) {
            return decodeWide(ByteBuffer.wrap(bytes, from, to - from), charset);
        }
        String text = Native.slice("", 0, 0);
        for (int i = from; i < to; i++) {
            if (bytes[i] >= 0 || charset == StandardCharsets.ISO_8859_1) {
                text += (char) (bytes[i] & 0xff);
            } else if (charset == StandardCharsets.US_ASCII) {
                text += '\ufffd';
            } else {
                requireChosen(charset);
                int codePoint = readUtf8(bytes, i, to);
                text += Character.toString(codePoint);
                i += followersOf(codePoint);
            }
        }
        return text;
    }

    private static String decodeWide(ByteBuffer bytes, Charset charset) {
        boolean swapped = charset == StandardCharsets.UTF_16LE;
        if (charset == StandardCharsets.UTF_16 && bytes.remaining() > 1) {
            char first = bytes.getChar(bytes.position());
            swapped = Character.reverseBytes(first) == BYTE_ORDER_MARK;
            bytes.position(bytes.position() + (swapped || first == BYTE_ORDER_MARK ? 2 : 0));
        }
        String text = Native.slice("", 0, 0);
        boolean sound = true;
        boolean awaitsLow = false;
        while (bytes.remaining() > 1) {
            char unit = swapped ? Character.reverseBytes(bytes.getChar()) : bytes.getChar();
            // JDKs differ on a swapped mark in the middle of the text.
            sound &= Character.isLowSurrogate(unit) == awaitsLow && unit != 0xfffe;
            awaitsLow = Character.isHighSurrogate(unit);
            text += unit;
        }
        if (!sound || awaitsLow || bytes.hasRemaining()) {
            throw Native.unsupported("malformed UTF-16");
        }
        return text;
    }

    private static int readUtf8(byte[] bytes, int at, int end) {
        int followers = Integer.numberOfLeadingZeros(~bytes[at]) - 25;
        boolean sound = followers >= 1 && followers <= 3 && at + followers < end;
        int codePoint = bytes[at] & 0x3f >> followers;
        for (int i = 1; sound && i <= followers; i++) {
            sound = (bytes[at + i] & 0xc0) == 0x80;
            codePoint = codePoint << 6 | bytes[at + i] & 0x3f;
        }
        if (!sound
                || followersOf(codePoint) != followers
                || !Character.isValidCodePoint(codePoint)
                || isSurrogate(codePoint)) {
            throw Native.unsupported("malformed UTF-8");
        }
        return codePoint;
    }

    private static void requireChosen(Charset charset) {
        if (charset == Charset.defaultCharset()) {
            throw Native.unsupported("the default charset");
        }
    }
}
