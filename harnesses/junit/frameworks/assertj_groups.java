package org.assertj.core.groups;

import java.util.Arrays;

public final class Tuple {
    private final Object[] values;

    public Tuple(Object... values) { this.values = values; }

    public static Tuple tuple(Object... values) { return new Tuple(values); }

    @Override public boolean equals(Object other) { return other instanceof Tuple tuple && Arrays.deepEquals(values, tuple.values); }
    @Override public int hashCode() { return Arrays.deepHashCode(values); }
    @Override public String toString() { return Arrays.deepToString(values); }
}
