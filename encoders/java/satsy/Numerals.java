package satsy;

/** Reads and writes integers of every width in any radix. */
public final class Numerals {
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

    private Numerals() {}

    /**
     * The same radix, which lies in 2..36, as a known number. Splitting the path once for each
     * value spares the solver products of unknowns, on which it is slow.
     */
    private static int pinned(int radix) {
        if (Native.isKnown(radix)) {
            return radix;
        }
        int least = Character.MIN_RADIX;
        for (int most = Character.MAX_RADIX; least < most; ) {
            int middle = (least + most) / 2;
            if (radix <= middle) {
                most = middle;
            } else {
                least = middle + 1;
            }
        }
        return least;
    }

    /** Reads a signed integer that must lie in {@code -largest - 1 .. largest}. */
    public static long parse(String text, int radix, long largest) {
        if (text == null || radix < 2 || radix > 36 || text.isEmpty()) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        int base = pinned(radix);
        int length = Native.length(text);
        char first = Native.unitAt(text, 0);
        boolean negative = first == '-';
        int index = (negative | first == '+') & length > 1 ? 1 : 0;
        // The sum is kept negative because the least integer has no positive counterpart.
        long least = Native.select(negative, -largest - 1, -largest);
        long sum = 0;
        for (; index < length; index++) {
            int digit = Character.digit(Native.unitAt(text, index), base);
            if (digit < 0 | sum < (least + digit) / base) {
                throw malformed(text, base, largest);
            }
            sum = sum * base - digit;
        }
        return Native.select(negative, sum, -sum);
    }

    private static NumberFormatException malformed(String text, int radix, long largest) {
        boolean worded = radix == 10 && largest >= Integer.MAX_VALUE;
        return new NumberFormatException(
                worded ? "For input string: \"" + text + "\"" : Native.UNKNOWN_MESSAGE);
    }

    /** Reads an integer without a minus that must not exceed {@code largest}, taken unsigned. */
    public static long parseUnsigned(String text, int radix, long largest) {
        if (text == null || radix < 2 || radix > 36 || text.isEmpty()) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        int base = pinned(radix);
        long sum = 0;
        for (int i = text.length() > 1 && text.charAt(0) == '+' ? 1 : 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), base);
            if (digit < 0
                    || Long.compareUnsigned(sum, Long.divideUnsigned(largest - digit, base)) > 0) {
                throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
            }
            sum = sum * base + digit;
        }
        return sum;
    }

    /** Reads a signed integer whose prefix ({@code 0x}, {@code #} or {@code 0}) names its radix. */
    public static long decode(String text, long largest) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        String sign = text.substring(0, start);
        int radix = 10;
        if (text.startsWith("0x", start) || text.startsWith("0X", start)) {
            radix = 16;
            start += 2;
        } else if (text.startsWith("#", start)) {
            radix = 16;
            start++;
        } else if (text.startsWith("0", start) && text.length() > start + 1) {
            radix = 8;
            start++;
        }
        try {
            // With a sign always in front, a second one after the prefix is refused.
            return parse((sign.isEmpty() ? "+" : sign) + text.substring(start), radix, largest);
        } catch (NumberFormatException malformed) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
    }

    /** A radix outside 2..36 means ten. */
    public static String signed(long value, int radix) {
        return value < 0 ? "-" + unsigned(-value, radix) : unsigned(value, radix);
    }

    /** A radix outside 2..36 means ten. */
    public static String unsigned(long value, int radix) {
        int base = radix < 2 | radix > 36 ? 10 : pinned(radix);
        if (base == 10 && value >= 0) {
            return Native.decimal(value);
        }
        String text = "";
        long rest = value;
        do {
            long quotient = rest < 0 ? Long.divideUnsigned(rest, base) : rest / base;
            text = Native.unitAt(DIGITS, (int) (rest - quotient * base)) + text;
            rest = quotient;
        } while (rest != 0);
        return text;
    }

    /** Puts commas between the groups of digits before the point, if there is one. */
    public static String grouped(String magnitude, int size) {
        String text = magnitude;
        for (int at = (magnitude + ".").indexOf(".") - size; at > 0; at -= size) {
            text = text.substring(0, at) + "," + text.substring(at);
        }
        return text;
    }
}
