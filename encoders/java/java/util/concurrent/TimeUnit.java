package java.util.concurrent;

import satsy.Native;

public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    /** Saturates instead of overflowing. */
    public long convert(long amount, TimeUnit unit) {
        if (unit.nanos <= nanos) {
            return amount / (nanos / unit.nanos);
        }
        long factor = unit.nanos / nanos;
        long most = Long.MAX_VALUE / factor;
        long unlessLarge = Native.select(amount < -most, Long.MIN_VALUE, amount * factor);
        return Native.select(amount > most, Long.MAX_VALUE, unlessLarge);
    }

    public long toNanos(long amount) {
        return NANOSECONDS.convert(amount, this);
    }

    public long toMicros(long amount) {
        return MICROSECONDS.convert(amount, this);
    }

    public long toMillis(long amount) {
        return MILLISECONDS.convert(amount, this);
    }

    public long toSeconds(long amount) {
        return SECONDS.convert(amount, this);
    }

    public long toMinutes(long amount) {
        return MINUTES.convert(amount, this);
    }

    public long toHours(long amount) {
        return HOURS.convert(amount, this);
    }

    public long toDays(long amount) {
        return DAYS.convert(amount, this);
    }
}
