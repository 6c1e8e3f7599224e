package java.util;

import java.nio.charset.StandardCharsets;
import satsy.Encodings;
import satsy.Failures;

public class Base64 {
    private static final String SHARED_DIGITS =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String BASIC_DIGITS = SHARED_DIGITS + "+/";
    private static final String URL_DIGITS = SHARED_DIGITS + "-_";

    private Base64() {}

    public static Encoder getEncoder() {
        return Encoder.BASIC;
    }

    public static Encoder getUrlEncoder() {
        return Encoder.URL;
    }

    public static Decoder getDecoder() {
        return Decoder.BASIC;
    }

    public static Decoder getUrlDecoder() {
        return Decoder.URL;
    }

    public static class Encoder {
        private static final Encoder BASIC = new Encoder(BASIC_DIGITS, true);
        private static final Encoder URL = new Encoder(URL_DIGITS, true);

        private final String digits;
        private final boolean pads;

        private Encoder(String digits, boolean pads) {
            this.digits = digits;
            this.pads = pads;
        }

        public Encoder withoutPadding() {
            return pads ? new Encoder(digits, false) : this;
        }

        public byte[] encode(byte[] bytes) {
            return encodeToString(bytes).getBytes(StandardCharsets.ISO_8859_1);
        }

        public native int encode(byte[] bytes, byte[] target);

        public String encodeToString(byte[] bytes) {
            String text = "";
            for (int bit = 0; bit < 8 * bytes.length; bit += 6) {
                int at = bit / 8;
                int pair = bytes[at] << 8 | (at + 1 < bytes.length ? bytes[at + 1] & 0xff : 0);
                text += digits.charAt(pair >> 10 - bit % 8 & 0x3f);
            }
            return pads ? text + "=".repeat(-text.length() & 3) : text;
        }
    }

    public static class Decoder {
        private static final Decoder BASIC = new Decoder(BASIC_DIGITS);
        private static final Decoder URL = new Decoder(URL_DIGITS);

        private final String digits;

        private Decoder(String digits) {
            this.digits = digits;
        }

        public byte[] decode(byte[] bytes) {
            return decode(Encodings.decode(bytes, 0, bytes.length, StandardCharsets.ISO_8859_1));
        }

        public native int decode(byte[] bytes, byte[] target);

        public byte[] decode(String text) {
            int count = (text + "=").indexOf("=");
            String padding = text.substring(count);
            if (count % 4 == 1 || !padding.isEmpty() && !padding.equals("=".repeat(-count & 3))) {
                throw Failures.argument();
            }
            byte[] bytes = new byte[count * 6 / 8];
            for (int i = 0; i < bytes.length; i++) {
                int at = 8 * i / 6;
                int pair = valueOf(text.charAt(at)) << 6 | valueOf(text.charAt(at + 1));
                bytes[i] = (byte) (pair >> 4 - 8 * i % 6);
            }
            return bytes;
        }

        private int valueOf(char digit) {
            int value = digits.indexOf(digit);
            if (value < 0) {
                throw Failures.argument();
            }
            return value;
        }
    }
}
