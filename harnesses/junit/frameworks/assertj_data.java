package org.assertj.core.data;

import java.util.AbstractMap;

public final class Offset<T extends Number> {
    public final T value;
    public final boolean strict;

    private Offset(T value, boolean strict) {
        this.value = value;
        this.strict = strict;
    }

    public static <T extends Number> Offset<T> offset(T value) { return new Offset<>(value, false); }
    public static <T extends Number> Offset<T> strictOffset(T value) { return new Offset<>(value, true); }
}

public final class Percentage {
    public final double value;

    private Percentage(double value) { this.value = value; }

    public static Percentage withPercentage(double value) { return new Percentage(value); }
}

public final class MapEntry<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    private MapEntry(K key, V value) { super(key, value); }

    public static <K, V> MapEntry<K, V> entry(K key, V value) { return new MapEntry<>(key, value); }
}
