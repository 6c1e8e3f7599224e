/** Gregorian dates and times of day, as plain numbers and text. */
public final class Dates {
    private static final String[] MONTHS = {
        "January", "February", "March", "April", "May", "June", "July", "August", "September",
        "October", "November", "December"
    };
    private static final String[] WEEKDAYS = {
        "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"
    };

    private Dates() { }

    /** Tells whether a year has a 29th of February. */
    public static boolean isLeapYear(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    /** Counts the days in a month, where January is 1. */
    public static int daysInMonth(int year, int month) {
        return switch (month) {
            case 2 -> isLeapYear(year) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            case 1, 3, 5, 7, 8, 10, 12 -> 31;
            default -> throw new IllegalArgumentException("no month " + month);
        };
    }

    /** Tells which day of its year a date is, where the first of January is 1. */
    public static int dayOfYear(int year, int month, int day) {
        int days = day;
        for (int earlier = 1; earlier < month; earlier++) {
            days += daysInMonth(year, earlier);
        }
        return days;
    }

    /** Names the day of the week on which a date falls. */
    public static String weekday(int year, int month, int day) {
        int past = year - 1;
        int leapDays = past / 4 - past / 100 + past / 400;
        // A year of 365 days moves the weekday on by one, and year 1 began on a Monday.
        return WEEKDAYS[(past + leapDays + dayOfYear(year, month, day)) % 7];
    }

    /** Names a month in English, where January is 1. */
    public static String monthName(int month) {
        return MONTHS[month - 1];
    }

    /** Turns a date written as month/day/year into year-month-day. */
    public static String usDateToIso(String date) {
        String[] parts = date.split("/");
        return String.format("%s-%02d-%02d", parts[2], Integer.parseInt(parts[0]),
                Integer.parseInt(parts[1]));
    }

    /** Writes a number of seconds as hours, minutes and seconds with colons between them. */
    public static String secondsToClock(int seconds) {
        return String.format("%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    /** Counts the seconds in a time written as minutes:seconds or hours:minutes:seconds. */
    public static int clockToSeconds(String clock) {
        int seconds = 0;
        for (String part : clock.split(":")) {
            seconds = seconds * 60 + Integer.parseInt(part);
        }
        return seconds;
    }
}
