package java.util;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;

/** The generator that the JDK specifies. Without a seed it can be made, but gives no number. */
@SuppressWarnings("serial")
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;
    private boolean isSeeded;
    private long state;

    public Random() {}

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        isSeeded = true;
    }

    protected int next(int bits) {
        if (!isSeeded) {
            throw Native.unsupported("a random number");
        }
        state = (state * MULTIPLIER + 11) & MASK;
        return (int) (state >>> (48 - bits));
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw Failures.argument();
        }
        int drawn = next(31);
        if ((bound & -bound) == bound) {
            return (int) ((long) bound * drawn >> 31);
        }
        // The last, incomplete run of remainders would favour the small ones.
        while (drawn - drawn % bound + (bound - 1) < 0) {
            drawn = next(31);
        }
        return drawn % bound;
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
    }

    public void nextBytes(byte[] bytes) {
        int drawn = 0;
        for (int i = 0; i < bytes.length; i++) {
            drawn = i % 4 == 0 ? nextInt() : drawn >> 8;
            bytes[i] = (byte) drawn;
        }
    }

    public native int nextInt(int from, int to);

    public native long nextLong(long bound);

    public native long nextLong(long from, long to);

    public native float nextFloat(float bound);

    public native float nextFloat(float from, float to);

    public native double nextDouble(double bound);

    public native double nextDouble(double from, double to);
}
