package probes;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** BigInteger, BigDecimal and their rounding. */
@SuppressWarnings("deprecation")
public class BigNumbers {
    private static BigInteger integer(Dice dice) {
        BigInteger value = BigInteger.valueOf(dice.anyLong());
        return dice.between(0, 2) == 0 ? value.multiply(BigInteger.valueOf(dice.anyLong())) : value;
    }

    private static BigDecimal decimal(Dice dice) {
        String round = dice.pick("0", "1", "5", "25", "100", "995", "9999", "1250");
        String signed = dice.pick("", "-") + round;
        BigInteger digits = dice.flip() ? integer(dice) : new BigInteger(signed);
        return new BigDecimal(digits, dice.between(-3, dice.flip() ? 4 : 12));
    }

    private static RoundingMode mode(Dice dice) {
        return RoundingMode.values()[dice.between(0, 7)];
    }

    public static String integerText(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.numeral(dice);
        String ascii = text == null ? null : text.replace('\u0663', '3');
        return Transcript.of(
                () -> new BigInteger(ascii),
                () -> new BigInteger(ascii, Samples.radix(dice)),
                () -> integer(dice).toString(Samples.radix(dice)),
                () -> integer(dice).toByteArray(),
                () -> new BigInteger(Samples.bytes(dice, 9)),
                () -> new BigInteger(dice.between(-1, 2), Samples.bytes(dice, 3)));
    }

    public static String integerArithmetic(int seed) {
        Dice dice = new Dice(seed);
        BigInteger left = integer(dice);
        BigInteger right = integer(dice);
        return Transcript.of(
                () -> left.add(right),
                () -> left.subtract(right),
                () -> left.multiply(right),
                () -> left.divide(right),
                () -> left.remainder(right),
                () -> left.divideAndRemainder(right),
                () -> left.mod(right),
                () -> left.modInverse(right),
                () -> left.modInverse(BigInteger.ONE),
                () -> left.gcd(right),
                () -> left.min(right),
                () -> left.max(right),
                () -> left.compareTo(right),
                () -> left.modPow(BigInteger.valueOf(dice.between(-2, 40)), right),
                () -> left.pow(dice.between(-1, 4)),
                () -> left.sqrt(),
                () -> left.negate(),
                () -> left.abs(),
                () -> left.signum(),
                () -> left.equals(dice.flip() ? right : left.add(BigInteger.ZERO)));
    }

    public static String primes(int seed) {
        Dice dice = new Dice(seed);
        BigInteger small = BigInteger.valueOf(dice.between(-3, dice.flip() ? 40 : 3000));
        // Each passes the test for the first few witnesses.
        String deceiver = dice.pick("2047", "1373653", "3215031751", "3825123056546413051");
        return Transcript.of(
                () -> small.isProbablePrime(dice.flip() ? 0 : 100),
                () -> small.nextProbablePrime(),
                () -> new BigInteger(deceiver).isProbablePrime(100),
                () -> BigInteger.valueOf(dice.anyInt()).isProbablePrime(100));
    }

    public static String integerBits(int seed) {
        Dice dice = new Dice(seed);
        BigInteger value = integer(dice);
        int index = dice.between(-3, 70);
        return Transcript.of(
                () -> value.and(integer(dice)),
                () -> value.or(integer(dice)),
                () -> value.xor(integer(dice)),
                () -> value.shiftLeft(index),
                () -> value.shiftRight(index),
                () -> value.testBit(index),
                () -> value.setBit(index),
                () -> value.clearBit(index),
                () -> value.flipBit(index),
                () -> value.not(),
                () -> value.bitLength(),
                () -> value.bitCount(),
                () -> value.getLowestSetBit(),
                () -> value.intValueExact(),
                () -> value.longValueExact(),
                () -> WholeNumbers.views(value));
    }

    public static String decimalConstructors(int seed) {
        Dice dice = new Dice(seed);
        String odd = Samples.joined(dice, 5, "0", "1", "25", ".", ".", "-", "+", "e", "E");
        String text = dice.flip() ? odd : decimal(dice).toString();
        double real = dice.anyDouble();
        MathContext context = new MathContext(dice.between(0, 5));
        return Transcript.of(
                () -> new BigDecimal(text),
                () -> new BigDecimal(text.toCharArray()),
                () -> new BigDecimal(text, context),
                () -> new BigDecimal(real),
                () -> new BigDecimal(real, context),
                () -> new BigDecimal(dice.anyInt()),
                () -> new BigDecimal(dice.anyInt(), context),
                () -> new BigDecimal(dice.anyLong()),
                () -> new BigDecimal(dice.anyLong(), context),
                () -> new BigDecimal(integer(dice)),
                () -> BigDecimal.valueOf(real),
                () -> BigDecimal.valueOf(dice.anyLong()),
                () -> BigDecimal.valueOf(dice.anyLong(), dice.between(-9, 9)));
    }

    public static String decimalViews(int seed) {
        Dice dice = new Dice(seed);
        BigDecimal value = decimal(dice);
        return Transcript.of(
                () -> value.unscaledValue(),
                () -> value.scale(),
                () -> value.precision(),
                () -> value.signum(),
                () -> value.negate(),
                () -> value.abs(),
                () -> value.stripTrailingZeros(),
                () -> value.toPlainString(),
                () -> value.toBigInteger(),
                () -> value.toBigIntegerExact(),
                () -> value.intValueExact(),
                () -> value.longValueExact(),
                () -> WholeNumbers.views(value));
    }

    public static String decimalArithmetic(int seed) {
        Dice dice = new Dice(seed);
        BigDecimal left = decimal(dice);
        BigDecimal right = dice.between(0, 7) == 0 ? left.setScale(12) : decimal(dice);
        return Transcript.of(
                () -> left.add(right),
                () -> left.subtract(right),
                () -> left.multiply(right),
                () -> left.divide(right),
                () -> left.divideToIntegralValue(right),
                () -> left.remainder(right),
                () -> left.compareTo(right),
                () -> left.equals(right),
                () -> left.min(right),
                () -> left.max(right),
                () -> left.pow(dice.between(-4, 4)),
                () -> left.movePointLeft(dice.between(-4, 4)),
                () -> left.movePointRight(dice.between(-4, 4)),
                () -> left.scaleByPowerOfTen(dice.between(-4, 4)));
    }

    public static String decimalRounding(int seed) {
        Dice dice = new Dice(seed);
        BigDecimal left = decimal(dice);
        BigDecimal right = decimal(dice);
        int scale = dice.between(-2, 5);
        return Transcript.of(
                () -> left.setScale(scale),
                () -> left.setScale(scale, mode(dice)),
                () -> left.setScale(scale, dice.between(-1, 8)),
                () -> left.divide(right, mode(dice)),
                () -> left.divide(right, dice.between(0, 7)),
                () -> left.divide(right, scale, mode(dice)),
                () -> left.divide(right, scale, BigDecimal.ROUND_HALF_UP),
                () -> RoundingMode.valueOf(dice.between(-1, 8)));
    }

    public static String decimalContexts(int seed) {
        Dice dice = new Dice(seed);
        BigDecimal left = decimal(dice);
        BigDecimal right = decimal(dice);
        MathContext context = new MathContext(dice.between(0, 8), mode(dice));
        return Transcript.of(
                () -> context.getPrecision(),
                () -> context.getRoundingMode(),
                () -> left.round(context),
                () -> left.add(right, context),
                () -> left.subtract(right, context),
                () -> left.multiply(right, context),
                () -> left.divide(right, context),
                () -> left.divide(right, MathContext.DECIMAL128),
                () -> new MathContext(-1));
    }
}
