package java.text;

import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import satsy.Native;

@SuppressWarnings("serial")
public abstract class NumberFormat extends Format {
    private static final int MOST_DIGITS = 300;

    int leastWholeDigits;
    int leastPlaces;
    int mostPlaces;
    boolean groups;
    RoundingMode mode = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static final NumberFormat getInstance() {
        return new DecimalFormat();
    }

    public static NumberFormat getInstance(Locale locale) {
        Objects.requireNonNull(locale);
        return getInstance();
    }

    public static final NumberFormat getNumberInstance() {
        return getInstance();
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return getInstance(locale);
    }

    public static final NumberFormat getIntegerInstance() {
        return new DecimalFormat("#,##0");
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        Objects.requireNonNull(locale);
        return getIntegerInstance();
    }

    public static final NumberFormat getPercentInstance() {
        return new DecimalFormat("#,##0%");
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        Objects.requireNonNull(locale);
        return getPercentInstance();
    }

    public final String format(double value) {
        return write(value);
    }

    public final String format(long value) {
        return write(value);
    }

    public void setGroupingUsed(boolean groups) {
        this.groups = groups;
    }

    public void setMinimumIntegerDigits(int count) {
        leastWholeDigits = moderate(count);
    }

    public void setMinimumFractionDigits(int count) {
        leastPlaces = moderate(count);
        mostPlaces = Math.max(mostPlaces, leastPlaces);
    }

    public void setMaximumFractionDigits(int count) {
        mostPlaces = moderate(count);
        leastPlaces = Math.min(leastPlaces, mostPlaces);
    }

    public void setRoundingMode(RoundingMode mode) {
        this.mode = Objects.requireNonNull(mode);
    }

    static int moderate(int count) {
        if (count > MOST_DIGITS) {
            throw Native.unsupported("a number format with hundreds of digits");
        }
        return Math.max(count, 0);
    }

    public native boolean equals(Object other);

    public native int hashCode();
}
