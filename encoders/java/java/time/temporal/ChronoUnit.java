package java.time.temporal;

import java.time.LocalDate;
import java.time.Period;
import satsy.Native;

public enum ChronoUnit {
    NANOS,
    MICROS,
    MILLIS,
    SECONDS,
    MINUTES,
    HOURS,
    HALF_DAYS,
    DAYS,
    WEEKS,
    MONTHS,
    YEARS,
    DECADES,
    CENTURIES,
    MILLENNIA,
    ERAS,
    FOREVER;

    public long between(Temporal start, Temporal end) {
        if (!(start instanceof LocalDate && end instanceof LocalDate)) {
            throw Native.unsupported("the time between what are not dates");
        }
        LocalDate first = (LocalDate) start;
        LocalDate last = (LocalDate) end;
        return switch (this) {
            case DAYS -> last.toEpochDay() - first.toEpochDay();
            case WEEKS -> DAYS.between(first, last) / 7;
            case MONTHS -> Period.between(first, last).toTotalMonths();
            case YEARS -> Period.between(first, last).getYears();
            default -> throw Native.unsupported("a rare unit of time between dates");
        };
    }

    public native String toString();
}
