package java.time;

import java.io.Serializable;

@SuppressWarnings("serial")
public final class Duration implements Comparable<Duration>, Serializable {
    public static final Duration ZERO = ofSeconds(0);

    // In seconds.
    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;
    private static final int DAY = 24 * HOUR;

    private static final int NANOS_IN_MILLI = 1_000_000;
    private static final int NANOS_IN_SECOND = 1_000_000_000;

    private final long seconds;
    /** Never negative, and less than a second. */
    private final int nanos;

    private Duration(long seconds, long nanos) {
        this.seconds = Math.addExact(seconds, Math.floorDiv(nanos, NANOS_IN_SECOND));
        this.nanos = Math.floorMod(nanos, NANOS_IN_SECOND);
    }

    public static Duration ofDays(long count) {
        return ofSeconds(Math.multiplyExact(count, DAY));
    }

    public static Duration ofHours(long count) {
        return ofSeconds(Math.multiplyExact(count, HOUR));
    }

    public static Duration ofMinutes(long count) {
        return ofSeconds(Math.multiplyExact(count, MINUTE));
    }

    public static Duration ofSeconds(long count) {
        return new Duration(count, 0);
    }

    public static Duration ofMillis(long count) {
        return new Duration(count / 1000, count % 1000 * NANOS_IN_MILLI);
    }

    public static Duration ofNanos(long count) {
        return new Duration(0, count);
    }

    public boolean isZero() {
        return seconds == 0 & nanos == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    public long toDays() {
        return seconds / DAY;
    }

    public long toHours() {
        return seconds / HOUR;
    }

    public long toMinutes() {
        return seconds / MINUTE;
    }

    public long toSeconds() {
        return seconds;
    }

    public long toMillis() {
        return counted(NANOS_IN_MILLI);
    }

    public long toNanos() {
        return counted(1);
    }

    /** Rounds towards zero. */
    private long counted(int nanosEach) {
        long whole = isNegative() ? seconds + 1 : seconds;
        int rest = isNegative() ? nanos - NANOS_IN_SECOND : nanos;
        long scaled = Math.multiplyExact(whole, NANOS_IN_SECOND / nanosEach);
        return Math.addExact(scaled, rest / nanosEach);
    }

    public long toDaysPart() {
        return toDays();
    }

    public int toHoursPart() {
        return (int) (toHours() % 24);
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % 60);
    }

    public int toSecondsPart() {
        return (int) (seconds % MINUTE);
    }

    public int toMillisPart() {
        return nanos / NANOS_IN_MILLI;
    }

    public Duration plus(Duration other) {
        return new Duration(Math.addExact(seconds, other.seconds), nanos + other.nanos);
    }

    public Duration minus(Duration other) {
        return new Duration(Math.subtractExact(seconds, other.seconds), nanos - other.nanos);
    }

    public int compareTo(Duration other) {
        int order = Long.compare(seconds, other.seconds);
        return order != 0 ? order : nanos - other.nanos;
    }

    public boolean equals(Object other) {
        return other instanceof Duration && compareTo((Duration) other) == 0;
    }

    public native int hashCode();

    public native String toString();
}
