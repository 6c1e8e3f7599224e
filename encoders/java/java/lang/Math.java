package java.lang;

import satsy.Native;
import satsy.Pure;
import satsy.Searchable;

@Searchable
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private Math() {}

    /** Gives the absolute value of an integer. */
    public static int abs(int value) {
        return Native.select(value < 0, -value, value);
    }

    /** Picks the larger of two integers. */
    public static int max(int left, int right) {
        return Native.select(left > right, left, right);
    }

    /** Picks the smaller of two integers. */
    public static int min(int left, int right) {
        return Native.select(left < right, left, right);
    }

    /** Divides two integers, rounding down. */
    public static int floorDiv(int dividend, int divisor) {
        int rest = dividend % divisor;
        return dividend / divisor - Native.select(rest != 0 & (rest < 0) != (divisor < 0), 1, 0);
    }

    /** Gives the modulus of two integers, which has the sign of the divisor. */
    public static int floorMod(int dividend, int divisor) {
        int rest = dividend % divisor;
        return Native.select(rest != 0 & (rest < 0) != (divisor < 0), rest + divisor, rest);
    }

    /** Gives the absolute value of a long. */
    public static long abs(long value) {
        return Native.select(value < 0, -value, value);
    }

    /** Picks the larger of two longs. */
    public static long max(long left, long right) {
        return Native.select(left > right, left, right);
    }

    /** Picks the smaller of two longs. */
    public static long min(long left, long right) {
        return Native.select(left < right, left, right);
    }

    /** Divides two longs, rounding down. */
    public static long floorDiv(long dividend, long divisor) {
        long rest = dividend % divisor;
        return dividend / divisor - Native.select(rest != 0 & (rest < 0) != (divisor < 0), 1, 0);
    }

    /** Gives the modulus of two longs, which has the sign of the divisor. */
    public static long floorMod(long dividend, long divisor) {
        long rest = dividend % divisor;
        return Native.select(rest != 0 & (rest < 0) != (divisor < 0), rest + divisor, rest);
    }

    /** Divides a long by an integer, rounding down. */
    public static long floorDiv(long dividend, int divisor) {
        return floorDiv(dividend, (long) divisor);
    }

    /** Gives a long modulo an integer, with the sign of the divisor. */
    public static int floorMod(long dividend, int divisor) {
        return (int) floorMod(dividend, (long) divisor);
    }

    /** Narrows a long to an integer, and throws on overflow. */
    public static int toIntExact(long value) {
        if (value < Integer.MIN_VALUE | value > Integer.MAX_VALUE) {
            throw new ArithmeticException("integer overflow");
        }
        return (int) value;
    }

    private static long unlessOverflowed(long result, boolean overflowed) {
        if (overflowed) {
            throw new ArithmeticException("long overflow");
        }
        return result;
    }

    /** Adds two integers, and throws on overflow. */
    public static int addExact(int left, int right) {
        return toIntExact((long) left + right);
    }

    /** Adds two longs, and throws on overflow. */
    public static long addExact(long left, long right) {
        return unlessOverflowed(left + right, (left + right < left) != (right < 0));
    }

    /** Subtracts two integers, and throws on overflow. */
    public static int subtractExact(int left, int right) {
        return toIntExact((long) left - right);
    }

    /** Subtracts two longs, and throws on overflow. */
    public static long subtractExact(long left, long right) {
        return unlessOverflowed(left - right, (left - right > left) != (right < 0));
    }

    /** Multiplies two integers, and throws on overflow. */
    public static int multiplyExact(int left, int right) {
        return toIntExact((long) left * right);
    }

    /** Multiplies a long by an integer, and throws on overflow. */
    public static long multiplyExact(long left, int right) {
        return multiplyExact(left, (long) right);
    }

    /** Multiplies two longs, and throws on overflow. */
    public static long multiplyExact(long left, long right) {
        if (left == -1) {
            return negateExact(right);
        }
        return unlessOverflowed(left * right, left != 0 && left * right / left != right);
    }

    /** Multiplies two integers into a long, which cannot overflow. */
    public static long multiplyFull(int left, int right) {
        return (long) left * right;
    }

    /** Adds one to an integer, and throws on overflow. */
    public static int incrementExact(int value) {
        return addExact(value, 1);
    }

    /** Subtracts one from an integer, and throws on overflow. */
    public static int decrementExact(int value) {
        return subtractExact(value, 1);
    }

    /** Negates an integer, and throws on overflow. */
    public static int negateExact(int value) {
        return subtractExact(0, value);
    }

    /** Gives the absolute value of an integer, and throws on overflow. */
    public static int absExact(int value) {
        if (value == Integer.MIN_VALUE) {
            throw new ArithmeticException(Native.UNKNOWN_MESSAGE);
        }
        return abs(value);
    }

    /** Adds one to a long, and throws on overflow. */
    public static long incrementExact(long value) {
        return addExact(value, 1L);
    }

    /** Subtracts one from a long, and throws on overflow. */
    public static long decrementExact(long value) {
        return subtractExact(value, 1L);
    }

    /** Negates a long, and throws on overflow. */
    public static long negateExact(long value) {
        return subtractExact(0L, value);
    }

    /** Gives the absolute value of a long, and throws on overflow. */
    public static long absExact(long value) {
        if (value == Long.MIN_VALUE) {
            throw new ArithmeticException(Native.UNKNOWN_MESSAGE);
        }
        return abs(value);
    }

    /** Gives the absolute value of a double. */
    public static double abs(double value) {
        return value > 0 ? value : 0.0 - value;
    }

    /** Gives the absolute value of a float. */
    public static float abs(float value) {
        return (float) abs((double) value);
    }

    /** Picks the larger of two doubles. */
    public static double max(double left, double right) {
        if (left == right) {
            // Of two zeros, the sum is negative only when both are.
            return left == 0 ? left + right : left;
        }
        return left > right || left != left ? left : right;
    }

    /** Picks the larger of two floats. */
    public static float max(float left, float right) {
        return (float) max((double) left, (double) right);
    }

    /** Picks the smaller of two doubles. */
    public static double min(double left, double right) {
        return -max(-left, -right);
    }

    /** Picks the smaller of two floats. */
    public static float min(float left, float right) {
        return -max(-left, -right);
    }

    /** Gives the sign of a double: -1.0, zero or 1.0. */
    public static double signum(double value) {
        return value > 0 ? 1.0 : value < 0 ? -1.0 : value;
    }

    /** Gives the sign of a float: -1.0, zero or 1.0. */
    public static float signum(float value) {
        return (float) signum((double) value);
    }

    /** Gives a double the sign of another. */
    public static double copySign(double magnitude, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    /** Gives a float the sign of another. */
    public static float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, (double) sign);
    }

    /** Rounds down to a whole number. */
    public static double floor(double value) {
        return Pure.floor(value);
    }

    /** Rounds up to a whole number. */
    public static double ceil(double value) {
        return -Pure.floor(-value);
    }

    /** Rounds to the nearest whole number, with halves going to the even one. */
    public static double rint(double value) {
        return Pure.rint(value);
    }

    /** Rounds a double to the nearest long, with halves going up. */
    public static long round(double value) {
        double below = Pure.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    /** Rounds a float to the nearest integer, with halves going up. */
    public static int round(float value) {
        return (int) (double) round((double) value);
    }

    /** Converts degrees to radians. */
    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    /** Converts radians to degrees. */
    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    /** Raises a number to a power. */
    public static double pow(double base, double exponent) {
        return Pure.pow(base, exponent);
    }

    /** Gives the hypotenuse, the distance from the origin to a point. */
    public static double hypot(double x, double y) {
        return Pure.hypot(x, y);
    }

    /** Gives the angle, in radians, from the x axis to a point. */
    public static double atan2(double y, double x) {
        return Pure.atan2(y, x);
    }

    /** Takes the square root. */
    public static double sqrt(double value) {
        return Pure.sqrt(value);
    }

    /** Takes the cube root. */
    public static double cbrt(double value) {
        return Pure.cbrt(value);
    }

    /** Raises e to a power (the exponential function). */
    public static double exp(double value) {
        return Pure.exp(value);
    }

    /** Takes the natural logarithm. */
    public static double log(double value) {
        return Pure.log(value);
    }

    /** Takes the logarithm to base ten. */
    public static double log10(double value) {
        return Pure.log10(value);
    }

    /** Gives the sine of an angle in radians. */
    public static double sin(double angle) {
        return Pure.sin(angle);
    }

    /** Gives the cosine of an angle in radians. */
    public static double cos(double angle) {
        return Pure.cos(angle);
    }

    /** Gives the tangent of an angle in radians. */
    public static double tan(double angle) {
        return Pure.tan(angle);
    }

    /** Gives the angle, in radians, that has this sine. */
    public static double asin(double value) {
        return Pure.asin(value);
    }

    /** Gives the angle, in radians, that has this cosine. */
    public static double acos(double value) {
        return Pure.acos(value);
    }

    /** Gives the angle, in radians, that has this tangent. */
    public static double atan(double value) {
        return Pure.atan(value);
    }

    /** Finds the next double above a number. */
    public static double nextUp(double value) {
        if (!(value < Double.POSITIVE_INFINITY)) {
            return value;
        }
        return Pure.doubleOfBits(Pure.doubleBits(value + 0.0) + (value < 0 ? -1 : 1));
    }

    /** Finds the next float above a number. */
    public static float nextUp(float value) {
        if (!(value < Float.POSITIVE_INFINITY)) {
            return value;
        }
        return Pure.floatOfBits(Pure.floatBits(value + 0f) + (value < 0 ? -1 : 1));
    }

    /** Finds the next double below a number. */
    public static double nextDown(double value) {
        return -nextUp(-value);
    }

    /** Finds the next float below a number. */
    public static float nextDown(float value) {
        return -nextUp(-value);
    }

    /** Gives the gap between a double and the next one away from zero. */
    public static double ulp(double value) {
        double size = min(abs(value), nextDown(Double.MAX_VALUE));
        return Double.isInfinite(value) ? abs(value) : nextUp(size) - size;
    }

    /** Gives the gap between a float and the next one away from zero. */
    public static float ulp(float value) {
        float size = min(abs(value), nextDown(Float.MAX_VALUE));
        return Float.isInfinite(value) ? abs(value) : nextUp(size) - size;
    }

    /** Finds the binary exponent of a double. */
    public static int getExponent(double value) {
        return (int) (Pure.doubleBits(abs(value)) >> 52) - Double.MAX_EXPONENT;
    }

    /** Finds the binary exponent of a float. */
    public static int getExponent(float value) {
        return (Pure.floatBits(abs(value)) >> 23) - Float.MAX_EXPONENT;
    }

    public static native double random();
}
