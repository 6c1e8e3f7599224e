package java.math;

import satsy.Failures;

public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    public static RoundingMode valueOf(int number) {
        if (number < 0 || number > UNNECESSARY.ordinal()) {
            throw Failures.argument();
        }
        return values()[number];
    }

    BigInteger divide(BigInteger dividend, BigInteger divisor) {
        BigInteger quotient = dividend.divide(divisor);
        BigInteger rest = dividend.remainder(divisor);
        if (rest.signum() == 0) {
            return quotient;
        }
        int sign = dividend.signum() * divisor.signum();
        int pastHalf = rest.add(rest).abs().compareTo(divisor.abs());
        boolean away = leavesZero(sign, pastHalf, quotient.intValue() % 2 != 0);
        return away ? quotient.add(BigInteger.valueOf(sign)) : quotient;
    }

    private boolean leavesZero(int sign, int pastHalf, boolean odd) {
        return switch (this) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> pastHalf >= 0;
            case HALF_DOWN -> pastHalf > 0;
            case HALF_EVEN -> pastHalf > 0 || pastHalf == 0 && odd;
            case UNNECESSARY -> throw Failures.arithmetic();
        };
    }
}
