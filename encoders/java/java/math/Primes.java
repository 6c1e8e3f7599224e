package java.math;

import satsy.Native;

/** The Miller-Rabin test, with witnesses that make it certain for all longs. */
final class Primes {
    private static final int[] WITNESSES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

    private Primes() {}

    /** The number is not negative. */
    static boolean isPrime(BigInteger number) {
        if (number.bitLength() >= Long.SIZE) {
            throw Native.unsupported("testing whether a very large number is prime");
        }
        long value = number.longValue();
        for (int witness : WITNESSES) {
            if (value % witness == 0 || value < witness * witness) {
                return value == witness || value % witness != 0 && value > 1;
            }
        }
        for (int witness : WITNESSES) {
            if (exposes(BigInteger.valueOf(witness), number)) {
                return false;
            }
        }
        return true;
    }

    private static boolean exposes(BigInteger witness, BigInteger number) {
        BigInteger last = number.subtract(BigInteger.ONE);
        int halvings = last.getLowestSetBit();
        BigInteger power = witness.modPow(last.shiftRight(halvings), number);
        if (power.equals(BigInteger.ONE)) {
            return false;
        }
        for (int i = 1; i < halvings && !power.equals(last); i++) {
            power = power.multiply(power).mod(number);
        }
        return !power.equals(last);
    }
}
