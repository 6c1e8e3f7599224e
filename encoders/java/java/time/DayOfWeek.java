package java.time;

public enum DayOfWeek {
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    THURSDAY,
    FRIDAY,
    SATURDAY,
    SUNDAY;

    public static DayOfWeek of(int day) {
        return values()[Gregorian.within(day, 1, 7) - 1];
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public DayOfWeek plus(long days) {
        return values()[Math.floorMod(ordinal() + days % 7, 7)];
    }

    public DayOfWeek minus(long days) {
        return plus(-(days % 7));
    }
}
