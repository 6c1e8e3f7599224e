package java.time;

import java.io.Serializable;

@SuppressWarnings("serial")
public final class Period implements Serializable {
    private final long months;
    private final int days;

    private Period(long months, int days) {
        this.months = months;
        this.days = days;
    }

    public static Period between(LocalDate start, LocalDate end) {
        long months = end.monthCount() - start.monthCount();
        int days = end.getDayOfMonth() - start.getDayOfMonth();
        if (months > 0 && days < 0) {
            LocalDate nearest = start.plusMonths(months - 1);
            return new Period(months - 1, (int) (end.toEpochDay() - nearest.toEpochDay()));
        }
        if (months < 0 && days > 0) {
            return new Period(months + 1, days - end.lengthOfMonth());
        }
        return new Period(months, days);
    }

    public int getYears() {
        return (int) (months / 12);
    }

    public int getMonths() {
        return (int) (months % 12);
    }

    public int getDays() {
        return days;
    }

    public long toTotalMonths() {
        return months;
    }

    public native boolean equals(Object other);

    public native int hashCode();

    public native String toString();
}
