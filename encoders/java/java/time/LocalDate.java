package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.Temporal;
import satsy.Native;

@SuppressWarnings("serial")
public final class LocalDate implements Temporal, ChronoLocalDate, Serializable {
    /** Further than any two dates lie apart, yet far from overflow in any unit. */
    private static final long LARGEST_STEP = 1L << 48;

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(long year, int month, int day) {
        this.year = Gregorian.checkedYear(year);
        this.month = Gregorian.within(month, 1, 12);
        this.day = Gregorian.within(day, 1, lengthOfMonth());
    }

    public static LocalDate of(int year, int month, int day) {
        return new LocalDate(year, month, day);
    }

    public static LocalDate parse(CharSequence input) {
        String text = input.toString();
        if (text.startsWith("+") || text.startsWith("-")) {
            throw Native.unsupported("reading a date whose year has a sign");
        }
        try {
            boolean shaped = text.length() == 10 && text.charAt(4) == '-' & text.charAt(7) == '-';
            if (shaped) {
                return of(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10));
            }
        } catch (DateTimeException impossible) {
            throw new DateTimeParseException(Native.UNKNOWN_MESSAGE, text, 0);
        }
        throw new DateTimeParseException(Native.UNKNOWN_MESSAGE, text, 0);
    }

    private static int digits(String text, int begin, int end) {
        int number = 0;
        for (int i = begin; i < end; i++) {
            number = 10 * number + Gregorian.within(text.charAt(i) - '0', 0, 9);
        }
        return number;
    }

    public static LocalDate of(int year, Month month, int day) {
        return of(Gregorian.checkedYear(year), month.getValue(), day);
    }

    public static LocalDate ofYearDay(int year, int day) {
        boolean leap = Gregorian.isLeap(year);
        int month = 1;
        while (month < 12 && Gregorian.daysBefore(month + 1, leap) < day) {
            month++;
        }
        return of(year, month, day - Gregorian.daysBefore(month, leap));
    }

    public static LocalDate ofEpochDay(long day) {
        int year = Gregorian.yearOf(day);
        return ofYearDay(year, (int) (day - Gregorian.firstDayOf(year)) + 1);
    }

    public static native LocalDate now();

    public int getYear() {
        return year;
    }

    public int getMonthValue() {
        return month;
    }

    public Month getMonth() {
        return Month.of(month);
    }

    public int getDayOfMonth() {
        return day;
    }

    public int getDayOfYear() {
        return Gregorian.daysBefore(month, isLeapYear()) + day;
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.THURSDAY.plus(toEpochDay());
    }

    public boolean isLeapYear() {
        return Gregorian.isLeap(year);
    }

    public int lengthOfMonth() {
        return Gregorian.lengthOf(month, isLeapYear());
    }

    public int lengthOfYear() {
        return Gregorian.daysBefore(13, isLeapYear());
    }

    public long toEpochDay() {
        return Gregorian.firstDayOf(year) + getDayOfYear() - 1;
    }

    /** Counted from January of the year zero. */
    long monthCount() {
        return 12L * year + month - 1;
    }

    /** Falls back on the last day of a month that is too short. */
    private LocalDate sameDayIn(long year, int month) {
        int last = Month.of(month).length(Gregorian.isLeap(year));
        return new LocalDate(year, month, Math.min(day, last));
    }

    public LocalDate withYear(int year) {
        return sameDayIn(year, month);
    }

    public LocalDate withMonth(int month) {
        return sameDayIn(year, month);
    }

    public LocalDate withDayOfMonth(int day) {
        return of(year, month, day);
    }

    private static long moderate(long count) {
        if (count < -LARGEST_STEP | count > LARGEST_STEP) {
            throw Native.unsupported("moving a date by a huge amount");
        }
        return count;
    }

    public LocalDate plusDays(long count) {
        return ofEpochDay(toEpochDay() + moderate(count));
    }

    public LocalDate plusWeeks(long count) {
        return plusDays(7 * moderate(count));
    }

    public LocalDate plusMonths(long count) {
        long months = monthCount() + moderate(count);
        return sameDayIn(Math.floorDiv(months, 12), Math.floorMod(months, 12) + 1);
    }

    public LocalDate plusYears(long count) {
        return sameDayIn(year + moderate(count), month);
    }

    public LocalDate minusDays(long count) {
        return plusDays(-moderate(count));
    }

    public LocalDate minusWeeks(long count) {
        return plusWeeks(-moderate(count));
    }

    public LocalDate minusMonths(long count) {
        return plusMonths(-moderate(count));
    }

    public LocalDate minusYears(long count) {
        return plusYears(-moderate(count));
    }

    /** The difference in the first of year, month and day that differs. */
    public int compareTo(ChronoLocalDate other) {
        if (other != null && !(other instanceof LocalDate)) {
            throw Native.unsupported("a date in another calendar");
        }
        LocalDate date = (LocalDate) other;
        int inYear = Native.select(month != date.month, month - date.month, day - date.day);
        return Native.select(year != date.year, year - date.year, inYear);
    }

    public boolean isBefore(ChronoLocalDate other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(ChronoLocalDate other) {
        return compareTo(other) > 0;
    }

    public boolean isEqual(ChronoLocalDate other) {
        return compareTo(other) == 0;
    }

    public boolean equals(Object other) {
        return other instanceof LocalDate && isEqual((LocalDate) other);
    }

    /** Not documented, but the order of a hash table of dates depends on it. */
    public int hashCode() {
        return year & -2048 ^ 2048 * year + 64 * month + day;
    }

    public String toString() {
        String sign = year < 0 ? "-" : year > 9999 ? "+" : "";
        return sign + String.format("%04d-%02d-%02d", Math.abs(year), month, day);
    }
}
