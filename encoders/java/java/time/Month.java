package java.time;

public enum Month {
    JANUARY,
    FEBRUARY,
    MARCH,
    APRIL,
    MAY,
    JUNE,
    JULY,
    AUGUST,
    SEPTEMBER,
    OCTOBER,
    NOVEMBER,
    DECEMBER;

    public static Month of(int month) {
        return values()[Gregorian.within(month, 1, 12) - 1];
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public Month plus(long months) {
        return values()[Math.floorMod(ordinal() + months % 12, 12)];
    }

    public Month minus(long months) {
        return plus(-(months % 12));
    }

    public int length(boolean leap) {
        return Gregorian.lengthOf(getValue(), leap);
    }
}
