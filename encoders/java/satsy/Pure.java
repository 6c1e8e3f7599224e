package satsy;

/**
 * Functions of concrete values that are written in Rust. None throws: a call with an unknown
 * argument, or one whose result in the JVM is in doubt, is unsupported.
 */
public final class Pure {
    private Pure() {}

    public static native int textHash(String text);

    public static native int compareTexts(String left, String right);

    /** The last occurrence that starts at or before {@code from}, which is not negative; or -1. */
    public static native int findLast(String text, String part, int from);

    public static native String replaceText(String text, String target, String replacement);

    public static native String repeatText(String text, int count);

    /** Keeps surrogate pairs in their order. */
    public static native String reverseText(String text);

    public static native char[] units(String text);

    public static native String upperCaseText(String text);

    public static native String lowerCaseText(String text);

    /** The form is NFC, NFD, NFKC or NFKD. */
    public static native String normalize(String text, String form);

    /** The general category, numbered as {@code Character.getType} numbers it. */
    public static native int category(int codePoint);

    /** The property is Alphabetic, Lowercase, Uppercase or Ideographic. */
    public static native boolean hasProperty(int codePoint, String property);

    public static native int upperCase(int codePoint);

    public static native int lowerCase(int codePoint);

    /** The value of a decimal digit of any script, or -1. */
    public static native int decimalDigit(int codePoint);

    public static native String doubleText(double value);

    public static native String floatText(float value);

    /** What {@code %f} writes for a finite value without a sign. */
    public static native String fixedText(double value, int places);

    /** What {@code %e} writes for a finite value without a sign. */
    public static native String scientificText(double value, int places);

    /** Null when the text, which is already trimmed, is not a number. */
    public static native Double parseDouble(String text);

    public static native Float parseFloat(String text);

    /** Every NaN has the same bits. */
    public static native long doubleBits(double value);

    public static native int floatBits(float value);

    public static native double doubleOfBits(long bits);

    public static native float floatOfBits(int bits);

    public static native double sqrt(double value);

    public static native double floor(double value);

    public static native double rint(double value);

    public static native double pow(double base, double exponent);

    public static native double exp(double value);

    public static native double log(double value);

    public static native double log10(double value);

    public static native double sin(double angle);

    public static native double cos(double angle);

    public static native double tan(double angle);

    public static native double asin(double value);

    public static native double acos(double value);

    public static native double atan(double value);

    public static native double atan2(double y, double x);

    public static native double cbrt(double value);

    public static native double hypot(double x, double y);

    /** The only text that a pattern matches, when that is plain to see; otherwise null. */
    public static native String regexLiteral(String regex, int flags);

    /** How many capturing groups a pattern has, or -1 when it is malformed. */
    public static native int regexGroupCount(String regex, int flags);

    /** The number of the group with this name, or -1. */
    public static native int regexGroupNamed(String regex, int flags, String name);

    /**
     * The start and end of each group in the first match from an index on, or nothing. A group that
     * took no part has -1 for both, and one that is in doubt -2. The match lies anywhere (cover 0),
     * starts with the text (1) or spans it (2).
     */
    public static native int[] regexMatch(
            String regex, int flags, String text, int from, int cover);

    /** Rewrites a signed numeral of any size in another radix; null when it is malformed. */
    public static native String bigConvert(String numeral, int fromRadix, int toRadix);

    /** Combines two hexadecimal numerals; null when the result is undefined. */
    public static native String bigApply(String operation, String left, String right);

    /** The lowest 64 bits, in two's complement, of a hexadecimal numeral. */
    public static native long bigLowBits(String numeral);
}
