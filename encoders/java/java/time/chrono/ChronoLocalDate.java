package java.time.chrono;

import java.time.temporal.Temporal;

public interface ChronoLocalDate extends Temporal, Comparable<ChronoLocalDate> {}
