package java.math;

import java.util.HexFormat;
import satsy.Failures;
import satsy.Native;
import satsy.Pure;
import satsy.Searchable;

@SuppressWarnings("serial")
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = of("0");
    public static final BigInteger ONE = of("1");
    public static final BigInteger TWO = of("2");
    public static final BigInteger TEN = of("a");

    /** Rust reads and writes this radix in linear time. */
    private static final int RADIX = 16;

    private String numeral;

    private BigInteger() {}

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        boolean validRadix = radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
        numeral = !text.isEmpty() && validRadix ? Pure.bigConvert(text, radix, RADIX) : null;
        if (numeral == null) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
    }

    public BigInteger(byte[] bytes) {
        if (bytes.length == 0) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        BigInteger wrap = bytes[0] < 0 ? ONE.shiftLeft(Byte.SIZE * bytes.length) : ZERO;
        numeral = unsigned(bytes).subtract(wrap).numeral;
    }

    public BigInteger(int sign, byte[] bytes) {
        BigInteger size = unsigned(bytes);
        if (sign < -1 || sign > 1 || sign == 0 && size.signum() != 0) {
            throw new NumberFormatException(Native.UNKNOWN_MESSAGE);
        }
        numeral = size.multiply(valueOf(sign)).numeral;
    }

    private static BigInteger unsigned(byte[] bytes) {
        return new BigInteger("0" + HexFormat.of().formatHex(bytes), RADIX);
    }

    private static BigInteger of(String numeral) {
        BigInteger number = new BigInteger();
        number.numeral = numeral;
        return number;
    }

    private BigInteger apply(String operation, BigInteger other) {
        String result = Pure.bigApply(operation, numeral, other.numeral);
        if (result == null) {
            throw Failures.arithmetic();
        }
        return of(result);
    }

    public static BigInteger valueOf(long value) {
        return of(Pure.bigConvert(Native.decimal(value), 10, RADIX));
    }

    public BigInteger add(BigInteger other) {
        return apply("add", other);
    }

    public BigInteger subtract(BigInteger other) {
        return apply("subtract", other);
    }

    public BigInteger multiply(BigInteger other) {
        return apply("multiply", other);
    }

    public BigInteger divide(BigInteger other) {
        return apply("divide", other);
    }

    public BigInteger remainder(BigInteger other) {
        return apply("remainder", other);
    }

    public BigInteger mod(BigInteger other) {
        return apply("mod", other);
    }

    /** Finds the greatest common divisor of two integers. */
    @Searchable
    public BigInteger gcd(BigInteger other) {
        return apply("gcd", other);
    }

    public BigInteger and(BigInteger other) {
        return apply("and", other);
    }

    public BigInteger or(BigInteger other) {
        return apply("or", other);
    }

    public BigInteger xor(BigInteger other) {
        return apply("xor", other);
    }

    public BigInteger[] divideAndRemainder(BigInteger other) {
        return new BigInteger[] {divide(other), remainder(other)};
    }

    /** Raises an integer of any size to a power. */
    @Searchable
    public BigInteger pow(int exponent) {
        return apply("pow", valueOf(exponent));
    }

    /** Raises an integer to a power, modulo another. */
    @Searchable
    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger result = ONE.mod(modulus);
        BigInteger square = exponent.signum() < 0 ? modInverse(modulus) : mod(modulus);
        String bits = exponent.abs().toString(2);
        for (int i = bits.length() - 1; i >= 0; i--) {
            if (bits.charAt(i) == '1') {
                result = result.multiply(square).mod(modulus);
            }
            square = square.multiply(square).mod(modulus);
        }
        return result;
    }

    /** Finds the multiplicative inverse modulo another integer. */
    @Searchable
    public BigInteger modInverse(BigInteger modulus) {
        return apply("modInverse", modulus);
    }

    /** Tells whether an integer is prime, given a positive certainty. */
    @Searchable
    public boolean isProbablePrime(int certainty) {
        return certainty <= 0 || Primes.isPrime(abs());
    }

    /** Finds the next prime above an integer. */
    @Searchable
    public BigInteger nextProbablePrime() {
        if (signum() < 0) {
            throw Failures.arithmetic();
        }
        BigInteger next = add(ONE);
        while (!Primes.isPrime(next)) {
            next = next.add(ONE);
        }
        return next;
    }

    /** Takes the integer square root, rounding down. */
    @Searchable
    public BigInteger sqrt() {
        return apply("sqrt", ZERO);
    }

    public BigInteger shiftLeft(int distance) {
        return apply("shift", valueOf(distance));
    }

    public BigInteger shiftRight(int distance) {
        return apply("shift", valueOf(-(long) distance));
    }

    public BigInteger negate() {
        return ZERO.subtract(this);
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    public BigInteger abs() {
        return signum() < 0 ? negate() : this;
    }

    public int signum() {
        return numeral.startsWith("-") ? -1 : numeral.equals("0") ? 0 : 1;
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    public boolean testBit(int index) {
        return shiftRight(checkedBit(index)).and(ONE).signum() != 0;
    }

    public BigInteger setBit(int index) {
        return or(ONE.shiftLeft(checkedBit(index)));
    }

    public BigInteger clearBit(int index) {
        return setBit(index).flipBit(index);
    }

    public BigInteger flipBit(int index) {
        return xor(ONE.shiftLeft(checkedBit(index)));
    }

    private static int checkedBit(int index) {
        if (index < 0) {
            throw Failures.arithmetic();
        }
        return index;
    }

    public int getLowestSetBit() {
        return abs().and(abs().negate()).bitLength() - 1;
    }

    /** Counts the binary digits of an integer, without its sign. */
    @Searchable
    public int bitLength() {
        return significantBits().length();
    }

    public int bitCount() {
        return significantBits().replace("0", "").length();
    }

    /** The bits that tell a number from 0, or from -1 when it is negative. */
    private String significantBits() {
        BigInteger positive = signum() < 0 ? not() : this;
        return positive.signum() == 0 ? "" : positive.toString(2);
    }

    public int compareTo(BigInteger other) {
        return subtract(other).signum();
    }

    public boolean equals(Object other) {
        return other instanceof BigInteger && numeral.equals(((BigInteger) other).numeral);
    }

    public int hashCode() {
        int hash = 0;
        BigInteger magnitude = abs();
        for (int shift = magnitude.bitLength() / 32 * 32; shift >= 0; shift -= 32) {
            hash = 31 * hash + magnitude.shiftRight(shift).intValue();
        }
        return hash * signum();
    }

    public int intValue() {
        return (int) longValue();
    }

    public long longValue() {
        return Pure.bigLowBits(numeral);
    }

    public float floatValue() {
        return Pure.parseFloat(toString());
    }

    public double doubleValue() {
        return Pure.parseDouble(toString());
    }

    public int intValueExact() {
        return (int) exactly(Integer.SIZE);
    }

    public long longValueExact() {
        return exactly(Long.SIZE);
    }

    private long exactly(int width) {
        if (bitLength() >= width) {
            throw Failures.arithmetic();
        }
        return longValue();
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / Byte.SIZE + 1];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = shiftRight(Byte.SIZE * (bytes.length - 1 - i)).byteValue();
        }
        return bytes;
    }

    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        boolean validRadix = radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
        return Pure.bigConvert(numeral, RADIX, validRadix ? radix : 10);
    }
}
