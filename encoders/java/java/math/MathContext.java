package java.math;

import java.io.Serializable;
import satsy.Failures;

@SuppressWarnings("serial")
public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private final int precision;
    private final RoundingMode mode;

    public MathContext(int precision) {
        this(precision, RoundingMode.HALF_UP);
    }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) {
            throw Failures.argument();
        }
        if (mode == null) {
            throw Failures.nullPointer();
        }
        this.precision = precision;
        this.mode = mode;
    }

    public int getPrecision() {
        return precision;
    }

    public RoundingMode getRoundingMode() {
        return mode;
    }

    public native boolean equals(Object other);

    public native int hashCode();

    public native String toString();
}
