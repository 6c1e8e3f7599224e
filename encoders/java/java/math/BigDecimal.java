package java.math;

import satsy.Failures;
import satsy.Native;
import satsy.Pure;
import satsy.Searchable;

/** Scales are kept far from overflow, so that they can be added and subtracted freely. */
@SuppressWarnings("serial")
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = new BigDecimal(0);
    public static final BigDecimal ONE = new BigDecimal(1);
    public static final BigDecimal TEN = new BigDecimal(10);

    public static final int ROUND_UP = 0;
    public static final int ROUND_DOWN = 1;
    public static final int ROUND_CEILING = 2;
    public static final int ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5;
    public static final int ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;

    private static final int LARGEST_SCALE = 10000;
    private static final int LARGEST_POWER = 999999999;

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        if (unscaled == null) {
            throw Failures.nullPointer();
        }
        this.unscaled = unscaled;
        this.scale = moderate(scale);
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(int value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(double value) {
        this(exactly(value));
    }

    public BigDecimal(String text) {
        this(DecimalText.parse(text));
    }

    public BigDecimal(char[] units) {
        this(String.valueOf(units));
    }

    public BigDecimal(int value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public BigDecimal(long value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public BigDecimal(double value, MathContext context) {
        this(exactly(value).round(context));
    }

    public BigDecimal(String text, MathContext context) {
        this(DecimalText.parse(text).round(context));
    }

    private BigDecimal(BigDecimal same) {
        this(same.unscaled, same.scale);
    }

    private static int moderate(long scale) {
        if (scale < -LARGEST_SCALE || scale > LARGEST_SCALE) {
            throw Native.unsupported("a big decimal with a huge scale");
        }
        return (int) scale;
    }

    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        if (value == 0) {
            return ZERO;
        }
        long bits = Pure.doubleBits(Math.abs(value));
        int biased = Math.max((int) (bits >> 52), 1);
        BigInteger mantissa = BigInteger.valueOf(bits - (biased - 1L << 52));
        // Each halving needs one decimal place.
        int places = Math.max(1075 - biased - mantissa.getLowestSetBit(), 0);
        BigInteger size = shifted(mantissa, places).shiftLeft(biased - 1075);
        return new BigDecimal(value < 0 ? size.negate() : size, places);
    }

    /** Appends so many zeros, if that is more than none. */
    private static BigInteger shifted(BigInteger digits, int zeros) {
        return zeros <= 0 ? digits : digits.multiply(BigInteger.TEN.pow(zeros));
    }

    public static BigDecimal valueOf(long value) {
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return DecimalText.parse(Double.toString(value));
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        return unscaled.abs().toString().length();
    }

    public int signum() {
        return unscaled.signum();
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public native BigDecimal negate(MathContext context);

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public native BigDecimal abs(MathContext context);

    public BigDecimal add(BigDecimal other) {
        int excess = scale - other.scale;
        BigInteger sum = shifted(unscaled, -excess).add(shifted(other.unscaled, excess));
        return new BigDecimal(sum, Math.max(scale, other.scale));
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        return add(other).round(context);
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal divide(BigDecimal divisor) {
        // A quotient that ends at all needs no more places than its divisor has bits.
        int preferred = scale - divisor.scale;
        int enough = preferred + divisor.unscaled.bitLength();
        return divide(divisor, enough, RoundingMode.UNNECESSARY).trimmedTo(preferred);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
        if (mode == null) {
            throw Failures.nullPointer();
        }
        int zeros = moderate(scale) - this.scale + divisor.scale;
        BigInteger dividend = shifted(unscaled, zeros);
        return new BigDecimal(mode.divide(dividend, shifted(divisor.unscaled, -zeros)), scale);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
        return divide(divisor, scale, RoundingMode.valueOf(mode));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0) {
            return divide(divisor);
        }
        int preferred = scale - divisor.scale;
        int excess = precision() - divisor.precision();
        BigInteger leading = shifted(unscaled.abs(), -excess);
        boolean longer = leading.compareTo(shifted(divisor.unscaled.abs(), excess)) >= 0;
        long places = (long) context.getPrecision() + preferred - excess - (longer ? 1 : 0);
        BigDecimal quotient = divide(divisor, moderate(places), context.getRoundingMode());
        boolean exact = quotient.multiply(divisor).compareTo(this) == 0;
        return exact ? quotient.trimmedTo(preferred) : quotient.round(context);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        int preferred = scale - divisor.scale;
        BigDecimal whole = divide(divisor, 0, RoundingMode.DOWN);
        return preferred > 0 ? whole.setScale(preferred) : whole.trimmedTo(preferred);
    }

    public native BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context);

    public BigDecimal remainder(BigDecimal divisor) {
        return subtract(divideToIntegralValue(divisor).multiply(divisor));
    }

    public native BigDecimal remainder(BigDecimal divisor, MathContext context);

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > LARGEST_POWER) {
            throw Failures.arithmetic();
        }
        return new BigDecimal(unscaled.pow(exponent), moderate((long) scale * exponent));
    }

    public native BigDecimal pow(int exponent, MathContext context);

    public BigDecimal setScale(int scale) {
        return setScale(scale, RoundingMode.UNNECESSARY);
    }

    /** Rounds a decimal number to so many places. */
    @Searchable
    public BigDecimal setScale(int scale, RoundingMode mode) {
        return divide(ONE, scale, mode);
    }

    public BigDecimal setScale(int scale, int mode) {
        return divide(ONE, scale, mode);
    }

    public BigDecimal round(MathContext context) {
        int excess = precision() - context.getPrecision();
        if (context.getPrecision() == 0 || excess <= 0) {
            return this;
        }
        // Rounding up may carry into one more digit.
        return setScale(scale - excess, context.getRoundingMode()).round(context);
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : trimmedTo(Integer.MIN_VALUE);
    }

    /** Drops zeros at the end while the scale is above the least. Zero takes that scale. */
    private BigDecimal trimmedTo(int least) {
        if (signum() == 0) {
            return new BigDecimal(unscaled, least);
        }
        String digits = unscaled.toString();
        int zeros = 0;
        while (scale - zeros > least && digits.charAt(digits.length() - 1 - zeros) == '0') {
            zeros++;
        }
        return new BigDecimal(unscaled.divide(BigInteger.TEN.pow(zeros)), scale - zeros);
    }

    public BigDecimal scaleByPowerOfTen(int exponent) {
        return new BigDecimal(unscaled, scale - moderate(exponent));
    }

    public BigDecimal movePointRight(int places) {
        BigDecimal moved = scaleByPowerOfTen(places);
        return places != 0 && moved.scale < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal movePointLeft(int places) {
        return movePointRight(-moderate(places));
    }

    public int compareTo(BigDecimal other) {
        return subtract(other).signum();
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public boolean equals(Object other) {
        return other instanceof BigDecimal
                && scale == ((BigDecimal) other).scale
                && unscaled.equals(((BigDecimal) other).unscaled);
    }

    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    public int intValue() {
        return toBigInteger().intValue();
    }

    public int intValueExact() {
        return toBigIntegerExact().intValueExact();
    }

    public long longValue() {
        return toBigInteger().longValue();
    }

    public long longValueExact() {
        return toBigIntegerExact().longValueExact();
    }

    public float floatValue() {
        return Pure.parseFloat(unscaled + "e" + -scale);
    }

    public double doubleValue() {
        return Pure.parseDouble(unscaled + "e" + -scale);
    }

    public String toPlainString() {
        return DecimalText.plain(unscaled, scale);
    }

    public String toString() {
        return DecimalText.canonical(unscaled, scale);
    }
}
