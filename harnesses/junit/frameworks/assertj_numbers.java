// AssertJ's assertions on numbers and other ordered values.
package org.assertj.core.api;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;

public abstract class AbstractComparableAssert<SELF extends AbstractComparableAssert<SELF, T>, T extends Comparable<? super T>> extends AbstractObjectAssert<SELF, T> {
    AbstractComparableAssert(T actual) { super(actual, null); }

    public SELF isEqualByComparingTo(T other) { return gives("near", other, () -> actual != null && actual.compareTo(other) == 0); }
    public SELF isLessThan(T other) { return ordered(other, sign -> sign < 0, "less than %s"); }
    public SELF isLessThanOrEqualTo(T other) { return ordered(other, sign -> sign <= 0, "at most %s"); }
    public SELF isGreaterThan(T other) { return ordered(other, sign -> sign > 0, "more than %s"); }
    public SELF isGreaterThanOrEqualTo(T other) { return ordered(other, sign -> sign >= 0, "at least %s"); }
    public SELF isBetween(T least, T most) { return isGreaterThanOrEqualTo(least).isLessThanOrEqualTo(most); }
    public SELF isStrictlyBetween(T least, T most) { return isGreaterThan(least).isLessThan(most); }

    private SELF ordered(T other, IntPredicate sign, String wanted) { return has(() -> sign.test(actual.compareTo(other)), wanted, other); }
}

public class ComparableAssert<T extends Comparable<? super T>> extends AbstractComparableAssert<ComparableAssert<T>, T> {
    ComparableAssert(T actual) { super(actual); }
}

/** A text that stands for a time is parsed. Times with zones are equal if they are the same instant. */
public class TimeAssert<T extends Comparable<? super T>> extends AbstractComparableAssert<TimeAssert<T>, T> {
    private final Function<String, T> parser;
    private final Comparator<? super T> order;

    TimeAssert(T actual, Function<String, T> parser, Comparator<? super T> order) {
        super(actual);
        this.parser = parser;
        this.order = order;
    }

    @Override public TimeAssert<T> isEqualTo(Object expected) { return gives("equal", expected, () -> isSame(expected)); }
    @Override public TimeAssert<T> isNotEqualTo(Object other) { return holds(() -> !isSame(other), "anything but %s", other); }
    public TimeAssert<T> isEqualTo(String expected) { return isEqualTo(parser.apply(expected)); }
    public TimeAssert<T> isNotEqualTo(String other) { return isNotEqualTo(parser.apply(other)); }
    public TimeAssert<T> isBefore(T other) { return has(() -> order.compare(actual, other) < 0, "a time before %s", other); }
    public TimeAssert<T> isAfter(T other) { return has(() -> order.compare(actual, other) > 0, "a time after %s", other); }
    public TimeAssert<T> isBeforeOrEqualTo(T other) { return has(() -> order.compare(actual, other) <= 0, "no time after %s", other); }
    public TimeAssert<T> isAfterOrEqualTo(T other) { return has(() -> order.compare(actual, other) >= 0, "no time before %s", other); }

    @SuppressWarnings("unchecked")
    private boolean isSame(Object other) {
        return actual == null ? other == null : actual.getClass().isInstance(other) && order.compare(actual, (T) other) == 0;
    }
}

public class CharacterAssert extends AbstractComparableAssert<CharacterAssert, Character> {
    CharacterAssert(Character actual) { super(actual); }

    public CharacterAssert isLowerCase() { return has(() -> Character.isLowerCase(actual), "a small letter", null); }
    public CharacterAssert isUpperCase() { return has(() -> Character.isUpperCase(actual), "a capital", null); }
}

public abstract class NumberAssert<SELF extends NumberAssert<SELF, T>, T extends Number & Comparable<T>> extends AbstractComparableAssert<SELF, T> {
    private final T zero;

    NumberAssert(T actual, T zero) {
        super(actual);
        this.zero = zero;
    }

    public SELF isZero() { return isEqualTo(zero); }
    public SELF isNotZero() { return has(() -> actual.doubleValue() != 0, "anything but %s", zero); }
    public SELF isOne() { return gives("equal", 1, () -> actual != null && actual.doubleValue() == 1); }
    public SELF isPositive() { return isGreaterThan(zero); }
    public SELF isNegative() { return isLessThan(zero); }
    public SELF isNotPositive() { return isLessThanOrEqualTo(zero); }
    public SELF isNotNegative() { return isGreaterThanOrEqualTo(zero); }
    public SELF isEven() { return has(() -> actual.longValue() % 2 == 0, "an even number", null); }
    public SELF isOdd() { return has(() -> actual.longValue() % 2 != 0, "an odd number", null); }
    public SELF isCloseTo(T expected, Offset<T> offset) { return near(expected, offset.value, offset.strict); }
    public SELF isCloseTo(T expected, Percentage share) { return near(expected, Math.abs(share.value * expected.doubleValue() / 100), false); }

    /** The distance is that of the numbers as they are printed, so 8.1 is within 0.1 of 8.0. */
    private SELF near(T expected, Number most, boolean isStrict) {
        return gives("near", expected, () -> actual != null && (actual.equals(expected)
                || Double.isFinite(actual.doubleValue() - expected.doubleValue())
                        && decimal(actual).subtract(decimal(expected)).abs().compareTo(decimal(most)) < (isStrict ? 0 : 1)));
    }

    private static BigDecimal decimal(Number number) { return new BigDecimal(number.toString()); }
}

public class ByteAssert extends NumberAssert<ByteAssert, Byte> {
    ByteAssert(Byte actual) { super(actual, (byte) 0); }
}

public class ShortAssert extends NumberAssert<ShortAssert, Short> {
    ShortAssert(Short actual) { super(actual, (short) 0); }

    public ShortAssert isEqualTo(short expected) { return isEqualTo((Object) expected); }
    public ShortAssert isNotEqualTo(short other) { return isNotEqualTo((Object) other); }
}

public class IntegerAssert extends NumberAssert<IntegerAssert, Integer> {
    IntegerAssert(Integer actual) { super(actual, 0); }

    public IntegerAssert isEqualTo(int expected) { return isEqualTo((Object) expected); }
    public IntegerAssert isEqualTo(long expected) { return gives("equal", expected, () -> actual != null && actual == expected); }
    public IntegerAssert isNotEqualTo(int other) { return isNotEqualTo((Object) other); }
}

public class LongAssert extends NumberAssert<LongAssert, Long> {
    LongAssert(Long actual) { super(actual, 0L); }

    public LongAssert isEqualTo(long expected) { return isEqualTo((Object) expected); }
    public LongAssert isNotEqualTo(long other) { return isNotEqualTo((Object) other); }
    public LongAssert isLessThan(long other) { return isLessThan((Long) other); }
    public LongAssert isLessThanOrEqualTo(long other) { return isLessThanOrEqualTo((Long) other); }
    public LongAssert isGreaterThan(long other) { return isGreaterThan((Long) other); }
    public LongAssert isGreaterThanOrEqualTo(long other) { return isGreaterThanOrEqualTo((Long) other); }
    public LongAssert isCloseTo(long expected, Offset<Long> margin) { return isCloseTo((Long) expected, margin); }
    public LongAssert isCloseTo(long expected, Percentage margin) { return isCloseTo((Long) expected, margin); }
}

/** As in recent versions, a primitive argument is compared by {@code ==}, and a boxed one by {@code equals}. */
public class DoubleAssert extends NumberAssert<DoubleAssert, Double> {
    private final boolean isPrimitive;

    DoubleAssert(Double actual, boolean isPrimitive) {
        super(actual, 0.0);
        this.isPrimitive = isPrimitive;
    }

    public DoubleAssert isEqualTo(double expected) { return gives("equal", expected, () -> actual != null && actual == expected); }
    public DoubleAssert isNotEqualTo(double other) { return has(() -> actual != other, "anything but %s", other); }
    public DoubleAssert isEqualTo(double expected, Offset<Double> margin) { return isCloseTo(expected, margin); }
    @Override public DoubleAssert isZero() { return isPrimitive ? isEqualTo(0.0) : super.isZero(); }
    public DoubleAssert isNaN() { return isEqualTo((Object) Double.NaN); }
    public DoubleAssert isNotNaN() { return has(() -> !actual.isNaN(), "a number", null); }
    public DoubleAssert isFinite() { return has(() -> Double.isFinite(actual), "a finite number", null); }
    public DoubleAssert isInfinite() { return has(() -> actual.isInfinite(), "an infinite number", null); }
    public DoubleAssert isLessThan(double other) { return isLessThan((Double) other); }
    public DoubleAssert isLessThanOrEqualTo(double other) { return isLessThanOrEqualTo((Double) other); }
    public DoubleAssert isGreaterThan(double other) { return isGreaterThan((Double) other); }
    public DoubleAssert isGreaterThanOrEqualTo(double other) { return isGreaterThanOrEqualTo((Double) other); }
    public DoubleAssert isCloseTo(double expected, Offset<Double> margin) { return isCloseTo((Double) expected, margin); }
    public DoubleAssert isCloseTo(double expected, Percentage margin) { return isCloseTo((Double) expected, margin); }
}

/** As in recent versions, a primitive argument is compared by {@code ==}, and a boxed one by {@code equals}. */
public class FloatAssert extends NumberAssert<FloatAssert, Float> {
    private final boolean isPrimitive;

    FloatAssert(Float actual, boolean isPrimitive) {
        super(actual, 0f);
        this.isPrimitive = isPrimitive;
    }

    public FloatAssert isEqualTo(float expected) { return gives("equal", expected, () -> actual != null && actual == expected); }
    public FloatAssert isNotEqualTo(float other) { return has(() -> actual != other, "anything but %s", other); }
    public FloatAssert isEqualTo(float expected, Offset<Float> margin) { return isCloseTo(expected, margin); }
    @Override public FloatAssert isZero() { return isPrimitive ? isEqualTo(0f) : super.isZero(); }
    public FloatAssert isNaN() { return isEqualTo((Object) Float.NaN); }
    public FloatAssert isNotNaN() { return has(() -> !actual.isNaN(), "a number", null); }
    public FloatAssert isFinite() { return has(() -> Float.isFinite(actual), "a finite number", null); }
    public FloatAssert isInfinite() { return has(() -> actual.isInfinite(), "an infinite number", null); }
    public FloatAssert isLessThan(float other) { return isLessThan((Float) other); }
    public FloatAssert isLessThanOrEqualTo(float other) { return isLessThanOrEqualTo((Float) other); }
    public FloatAssert isGreaterThan(float other) { return isGreaterThan((Float) other); }
    public FloatAssert isGreaterThanOrEqualTo(float other) { return isGreaterThanOrEqualTo((Float) other); }
    public FloatAssert isCloseTo(float expected, Offset<Float> margin) { return isCloseTo((Float) expected, margin); }
    public FloatAssert isCloseTo(float expected, Percentage margin) { return isCloseTo((Float) expected, margin); }
}

public class BigIntegerAssert extends NumberAssert<BigIntegerAssert, BigInteger> {
    BigIntegerAssert(BigInteger actual) { super(actual, BigInteger.ZERO); }

    public BigIntegerAssert isEqualTo(long expected) { return isEqualTo(BigInteger.valueOf(expected)); }
    public BigIntegerAssert isEqualTo(String expected) { return isEqualTo(new BigInteger(expected)); }
}

public class BigDecimalAssert extends NumberAssert<BigDecimalAssert, BigDecimal> {
    BigDecimalAssert(BigDecimal actual) { super(actual, BigDecimal.ZERO); }

    @Override public BigDecimalAssert isZero() { return isEqualByComparingTo(BigDecimal.ZERO); }
    public BigDecimalAssert isEqualTo(String expected) { return isEqualTo(new BigDecimal(expected)); }
    public BigDecimalAssert isEqualByComparingTo(String expected) { return isEqualByComparingTo(new BigDecimal(expected)); }
}
