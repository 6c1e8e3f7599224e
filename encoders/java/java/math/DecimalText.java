package java.math;

import satsy.Native;

/** Big decimals to and from text. */
final class DecimalText {
    /** Smaller numbers are written with an exponent. */
    private static final int LEAST_PLAIN_EXPONENT = -6;

    private static final int LONGEST_EXPONENT = 9;

    private DecimalText() {}

    static BigDecimal parse(String text) {
        int mark = Math.max(text.indexOf("e"), text.indexOf("E"));
        String mantissa = mark < 0 ? text : text.substring(0, mark);
        int point = mantissa.indexOf(".");
        String fraction = point < 0 ? "" : mantissa.substring(point + 1);
        if (fraction.startsWith("-") || fraction.startsWith("+")) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        String digits = point < 0 ? mantissa : mantissa.substring(0, point) + fraction;
        BigInteger unscaled = new BigInteger(digits);
        int exponent = mark < 0 ? 0 : parseExponent(text.substring(mark + 1));
        return new BigDecimal(unscaled, fraction.length() - exponent);
    }

    private static int parseExponent(String text) {
        if (text.length() > LONGEST_EXPONENT) {
            throw Native.unsupported("a big decimal with a huge exponent");
        }
        return new BigInteger(text).intValue();
    }

    static String plain(BigInteger unscaled, int scale) {
        if (scale <= 0) {
            return unscaled.signum() == 0 ? "0" : unscaled + "0".repeat(-scale);
        }
        String digits = unscaled.abs().toString();
        String padded = "0".repeat(Math.max(scale + 1 - digits.length(), 0)) + digits;
        int point = padded.length() - scale;
        String sign = unscaled.signum() < 0 ? "-" : "";
        return sign + padded.substring(0, point) + "." + padded.substring(point);
    }

    static String canonical(BigInteger unscaled, int scale) {
        int places = unscaled.abs().toString().length() - 1;
        int exponent = places - scale;
        if (scale >= 0 && exponent >= LEAST_PLAIN_EXPONENT) {
            return plain(unscaled, scale);
        }
        return plain(unscaled, places) + (exponent > 0 ? "E+" : "E") + exponent;
    }
}
