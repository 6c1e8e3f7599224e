// Stands in for JUnit 5's annotations and assumptions.
package org.junit.jupiter.api;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import satsy.Check;

@Retention(RUNTIME) public @interface Test {}
@Retention(RUNTIME) public @interface RepeatedTest { int value(); String name() default ""; }
@Retention(RUNTIME) public @interface Disabled { String value() default ""; }
@Retention(RUNTIME) public @interface Nested {}
@Retention(RUNTIME) public @interface BeforeEach {}
@Retention(RUNTIME) public @interface AfterEach {}
@Retention(RUNTIME) public @interface BeforeAll {}
@Retention(RUNTIME) public @interface AfterAll {}
@Retention(RUNTIME) public @interface Order { int DEFAULT = Integer.MAX_VALUE / 2; int value(); }
@Retention(RUNTIME) public @interface TestInstance { enum Lifecycle { PER_CLASS, PER_METHOD } Lifecycle value(); }

// These do not change what a test means.
public @interface DisplayName { String value(); }
public @interface DisplayNameGeneration { Class<? extends DisplayNameGenerator> value(); }
public @interface Tags { Tag[] value(); }
@Repeatable(Tags.class) public @interface Tag { String value(); }
public @interface TestMethodOrder { Class<? extends MethodOrderer> value(); }

public @interface Timeout {
    enum ThreadMode { INFERRED, SAME_THREAD, SEPARATE_THREAD }

    long value();
    TimeUnit unit() default TimeUnit.SECONDS;
    ThreadMode threadMode() default ThreadMode.INFERRED;
}

public interface DisplayNameGenerator {
    interface Standard extends DisplayNameGenerator {}
    interface Simple extends DisplayNameGenerator {}
    interface ReplaceUnderscores extends DisplayNameGenerator {}
    interface IndicativeSentences extends DisplayNameGenerator {}
}

public interface MethodOrderer {
    interface OrderAnnotation extends MethodOrderer {}
    interface Random extends MethodOrderer {}
}

public interface Named<T> {
    T getPayload();

    static <T> Named<T> of(String name, T payload) { return () -> payload; }
    static <T> Named<T> named(String name, T payload) { return () -> payload; }
}

public class Assumptions {
    protected Assumptions() {}

    public static void assumeTrue(boolean holds) { Check.assume(holds); }
    public static void assumeTrue(boolean holds, String message) { Check.assume(holds); }
    public static void assumeTrue(boolean holds, Supplier<String> message) { Check.assume(holds); }
    public static void assumeTrue(BooleanSupplier holds) { Check.assume(holds.getAsBoolean()); }
    public static void assumeFalse(boolean holds) { Check.assume(!holds); }
    public static void assumeFalse(boolean holds, String message) { Check.assume(!holds); }
    public static void assumeFalse(boolean holds, Supplier<String> message) { Check.assume(!holds); }
    public static void assumingThat(boolean holds, Executable code) { Check.unchecked(holds ? code::execute : () -> {}); }
}
