package java.time;

import satsy.Native;

/** The arithmetic of the calendar. Days are counted from the first of January 1970. */
final class Gregorian {
    static final int LAST_YEAR = 999_999_999;

    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAYS_FROM_YEAR_ONE_TO_1970 = 719_162;

    private Gregorian() {}

    static int within(long value, int least, int most) {
        if (value < least | value > most) {
            throw new DateTimeException(Native.UNKNOWN_MESSAGE);
        }
        return (int) value;
    }

    static int checkedYear(long year) {
        return within(year, -LAST_YEAR, LAST_YEAR);
    }

    static boolean isLeap(long year) {
        return year % 4 == 0 & (year % 100 != 0 | year % 400 == 0);
    }

    /** How many days of a year come before a month, which may also be the thirteenth. */
    static int daysBefore(int month, boolean leap) {
        // The formula takes February to have thirty days.
        int surplus = Native.select(month > 2, Native.select(leap, 1, 2), 0);
        return (367 * month - 362) / 12 - surplus;
    }

    static int lengthOf(int month, boolean leap) {
        return daysBefore(month + 1, leap) - daysBefore(month, leap);
    }

    static long firstDayOf(long year) {
        long past = year - 1;
        long leaps = Math.floorDiv(past, 4) - Math.floorDiv(past, 100) + Math.floorDiv(past, 400);
        return 365 * past + leaps - DAYS_FROM_YEAR_ONE_TO_1970;
    }

    static int yearOf(long day) {
        if (day < firstDayOf(-LAST_YEAR) | day >= firstDayOf(LAST_YEAR + 1)) {
            throw new DateTimeException(Native.UNKNOWN_MESSAGE);
        }
        // Years of average length give the year before, or the right one.
        long year = Math.floorDiv(400 * (day + DAYS_FROM_YEAR_ONE_TO_1970), DAYS_IN_400_YEARS) + 1;
        return (int) Native.select(day < firstDayOf(year + 1), year, year + 1);
    }
}
