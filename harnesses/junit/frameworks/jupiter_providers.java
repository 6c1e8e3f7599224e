// Stands in for the sources of JUnit 5's parameterised tests, which `satsy.Table` reads.
package org.junit.jupiter.params.provider;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;

public interface Arguments {
    Object[] get();

    static Arguments of(Object... values) { return () -> values; }
    static Arguments arguments(Object... values) { return () -> values; }
    static Arguments argumentSet(String name, Object... values) { return () -> values; }
}

@Retention(RUNTIME) public @interface NullSource {}
@Retention(RUNTIME) public @interface EmptySource {}
@Retention(RUNTIME) public @interface NullAndEmptySource {}
@Retention(RUNTIME) public @interface MethodSource { String[] value() default {}; }

@Retention(RUNTIME)
public @interface ValueSource {
    short[] shorts() default {};
    byte[] bytes() default {};
    int[] ints() default {};
    long[] longs() default {};
    float[] floats() default {};
    double[] doubles() default {};
    char[] chars() default {};
    boolean[] booleans() default {};
    String[] strings() default {};
    Class<?>[] classes() default {};
}

@Retention(RUNTIME)
public @interface CsvSource {
    String[] value() default {};
    String textBlock() default "";
    boolean useHeadersInDisplayName() default false;
    char quoteCharacter() default '\'';
    char delimiter() default 0;
    String delimiterString() default "";
    String emptyValue() default "";
    String[] nullValues() default {};
    int maxCharsPerColumn() default -1;
    boolean ignoreLeadingAndTrailingWhitespace() default true;
}

@Retention(RUNTIME)
public @interface EnumSource {
    enum Mode { INCLUDE, EXCLUDE, MATCH_ALL, MATCH_ANY, MATCH_NONE }
    enum Unnamed {}

    Class<? extends Enum<?>> value() default Unnamed.class;
    String[] names() default {};
    Mode mode() default Mode.INCLUDE;
}
