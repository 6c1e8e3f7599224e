package java.time;

import java.io.Serializable;
import java.time.temporal.Temporal;
import satsy.Searchable;

@SuppressWarnings("serial")
public final class Year implements Temporal, Comparable<Year>, Serializable {
    private Year() {}

    /** Tells whether a year is a leap year. */
    @Searchable
    public static boolean isLeap(long year) {
        return Gregorian.isLeap(year);
    }

    public native int compareTo(Year other);

    public native boolean equals(Object other);

    public native int hashCode();

    public native String toString();
}
