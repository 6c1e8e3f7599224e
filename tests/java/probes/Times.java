package probes;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.time.Period;
import java.time.Year;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;

/** Dates and lengths of time. */
public class Times {
    /** Often near the end of a month or a year. */
    private static LocalDate date(Dice dice) {
        int[] years = {1900, 2000, 2023, 2024, dice.between(-500, 12000), dice.anyInt() / 3};
        LocalDate first = LocalDate.of(years[dice.between(0, 5)], dice.between(1, 12), 1);
        return first.plusDays(dice.flip() ? dice.between(-3, 1) : dice.between(0, 30));
    }

    public static String makingDates(int seed) {
        Dice dice = new Dice(seed);
        int year = dice.flip() ? dice.between(1896, 2004) : dice.anyInt();
        String text =
                dice.pick("2024", "2023", "0000", "24", "20x4") + dice.pick("-", "-", "-", "/")
                        + dice.pick("02", "02", "12", "13", "2") + dice.pick("-29", "-01", "-00");
        return Transcript.of(
                () -> LocalDate.of(year, dice.between(0, 13), dice.between(27, 32)),
                () -> LocalDate.of(year, Month.of(dice.between(0, 13)), dice.between(0, 31)),
                () -> LocalDate.ofYearDay(year, dice.flip() ? dice.anyInt() : 366),
                () -> LocalDate.ofEpochDay(dice.anyLong()),
                () -> LocalDate.ofEpochDay(LocalDate.of(year, 1, 1).toEpochDay() - seed % 2),
                () -> LocalDate.parse(Samples.orNull(dice, text)),
                () -> Year.isLeap(year),
                () -> new DateTimeException(text, new DateTimeException("cause")).getCause(),
                () -> new DateTimeParseException("bad", text, 0).getParsedString());
    }

    public static String partsOfDates(int seed) {
        Dice dice = new Dice(seed);
        LocalDate date = date(dice);
        return Transcript.values(
                date, date.getYear(), date.getMonthValue(), date.getDayOfMonth(),
                date.getDayOfYear(), date.isLeapYear(), date.lengthOfMonth(), date.lengthOfYear(),
                date.toEpochDay(), date.hashCode(), date.getMonth().minus(dice.anyLong()),
                date.getDayOfWeek().minus(dice.anyLong()), date.getDayOfWeek().getValue(),
                DayOfWeek.of(dice.between(1, 7)));
    }

    public static String movingDates(int seed) {
        Dice dice = new Dice(seed);
        LocalDate date = date(dice);
        return Transcript.of(
                () -> date.plusDays(dice.anyInt()),
                () -> date.plusWeeks(dice.anyInt()),
                () -> date.plusMonths(dice.anyInt()),
                () -> date.plusYears(dice.anyInt()),
                () -> date.minusDays(dice.anyInt()),
                () -> date.minusWeeks(dice.anyInt()),
                () -> date.minusMonths(dice.anyInt()),
                () -> date.minusYears(dice.anyInt()),
                () -> date.withYear(dice.anyInt()),
                () -> date.withMonth(dice.between(0, 13)),
                () -> date.withDayOfMonth(dice.between(28, 32)));
    }

    public static String comparingDates(int seed) {
        Dice dice = new Dice(seed);
        LocalDate start = date(dice);
        LocalDate end = dice.flip() ? date(dice) : start.plusDays(dice.between(-9, 9) * 7);
        Period period = Period.between(start, end);
        return Transcript.values(
                start.compareTo(end), start.isBefore(end), start.isAfter(end), start.equals(end),
                period.getYears(), period.getMonths(), period.getDays(),
                ChronoUnit.WEEKS.between(start, end), ChronoUnit.MONTHS.between(start, end),
                ChronoUnit.YEARS.between(start, end));
    }

    private static Duration duration(Dice dice) {
        long count = dice.anyLong();
        return switch (dice.between(0, 5)) {
            case 0 -> Duration.ofDays(count % 100000);
            case 1 -> Duration.ofHours(count % 100000);
            case 2 -> Duration.ofMinutes(count % 100000);
            case 3 -> Duration.ofSeconds(count);
            case 4 -> Duration.ofMillis(count);
            default -> Duration.ofNanos(count);
        };
    }

    public static String durations(int seed) {
        Dice dice = new Dice(seed);
        Duration time = duration(dice);
        Duration other = duration(dice);
        return Transcript.of(
                () -> time.isZero(),
                () -> time.isNegative(),
                () -> time.getSeconds(),
                () -> time.getNano(),
                () -> time.toSeconds(),
                () -> time.toMillis(),
                () -> time.toNanos(),
                () -> time.toDaysPart(),
                () -> time.toHoursPart(),
                () -> time.toMinutesPart(),
                () -> time.toSecondsPart(),
                () -> time.toMillisPart(),
                () -> time.plus(other).getSeconds(),
                () -> time.minus(other).getNano(),
                () -> time.compareTo(other),
                () -> time.equals(Duration.ZERO),
                () -> Duration.ofDays(dice.anyLong()).toHours());
    }

    public static String units(int seed) {
        Dice dice = new Dice(seed);
        TimeUnit unit = TimeUnit.values()[dice.between(0, 6)];
        long amount = dice.anyLong();
        return Transcript.values(
                unit.toNanos(amount), unit.toMicros(amount), unit.toMillis(amount),
                unit.toSeconds(amount), unit.toMinutes(amount), unit.toHours(amount),
                unit.toDays(amount));
    }
}
