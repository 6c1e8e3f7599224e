// Stands in for JUnit 4's annotations and assertions.
package org.junit;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Retention;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.junit.function.ThrowingRunnable;
import satsy.Check;

@Retention(RUNTIME)
public @interface Test {
    Class<? extends Throwable> expected() default None.class;
    long timeout() default 0;

    final class None extends Throwable {
        private static final long serialVersionUID = 1;
        private None() {}
    }
}

@Retention(RUNTIME) public @interface Ignore { String value() default ""; }
@Retention(RUNTIME) public @interface Before {}
@Retention(RUNTIME) public @interface After {}
@Retention(RUNTIME) public @interface BeforeClass {}
@Retention(RUNTIME) public @interface AfterClass {}
@Retention(RUNTIME) public @interface Rule { int order() default -1; }
@Retention(RUNTIME) public @interface FixMethodOrder { org.junit.runners.MethodSorters value(); }

public class Assert {
    protected Assert() {}

    public static void fail() { Check.fail(null); }
    public static void fail(String message) { Check.fail(message); }

    public static void assertTrue(boolean actual) { Check.expects("truth", true, actual, () -> actual); }
    public static void assertFalse(boolean actual) { Check.expects("truth", false, actual, () -> !actual); }
    public static void assertNull(Object actual) { Check.same(null, actual); }
    public static void assertNotNull(Object actual) { Check.unequal(null, actual); }
    public static void assertSame(Object expected, Object actual) { Check.same(expected, actual); }
    public static void assertNotSame(Object other, Object actual) { Check.that(other != actual, "expected another object than %s", other); }
    public static void assertEquals(Object expected, Object actual) { Check.equal(expected, actual); }
    public static void assertEquals(Object[] expected, Object[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertEquals(long expected, long actual) { Check.equal(expected, actual); }
    public static void assertEquals(double expected, double actual) { fail("JUnit 4 compares doubles only with a delta"); }
    public static void assertEquals(double expected, double actual, double delta) { Check.near(expected, actual, delta); }
    public static void assertEquals(float expected, float actual, float delta) { Check.near(expected, actual, delta); }
    public static void assertNotEquals(Object other, Object actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(long other, long actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(double other, double actual, double delta) { Check.far(other, actual, delta); }
    public static void assertNotEquals(float other, float actual, float delta) { Check.far(other, actual, delta); }
    public static void assertArrayEquals(Object[] expected, Object[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(byte[] expected, byte[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(char[] expected, char[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(short[] expected, short[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(int[] expected, int[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(long[] expected, long[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta) { Check.near(expected, actual, delta); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta) { Check.near(expected, actual, delta); }
    public static <T> void assertThat(T actual, Matcher<? super T> matcher) { MatcherAssert.assertThat(actual, matcher); }
    public static <T extends Throwable> T assertThrows(Class<T> type, ThrowingRunnable code) { return Check.raises(type, code::run); }

    // The same with a message, which is dropped.
    public static void assertTrue(String message, boolean actual) { assertTrue(actual); }
    public static void assertFalse(String message, boolean actual) { assertFalse(actual); }
    public static void assertNull(String message, Object actual) { assertNull(actual); }
    public static void assertNotNull(String message, Object actual) { assertNotNull(actual); }
    public static void assertSame(String message, Object expected, Object actual) { assertSame(expected, actual); }
    public static void assertNotSame(String message, Object other, Object actual) { assertNotSame(other, actual); }
    public static void assertEquals(String message, Object expected, Object actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, Object[] expected, Object[] actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, long expected, long actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, double expected, double actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, double expected, double actual, double delta) { assertEquals(expected, actual, delta); }
    public static void assertEquals(String message, float expected, float actual, float delta) { assertEquals(expected, actual, delta); }
    public static void assertNotEquals(String message, Object other, Object actual) { assertNotEquals(other, actual); }
    public static void assertNotEquals(String message, long other, long actual) { assertNotEquals(other, actual); }
    public static void assertNotEquals(String message, double other, double actual, double delta) { assertNotEquals(other, actual, delta); }
    public static void assertNotEquals(String message, float other, float actual, float delta) { assertNotEquals(other, actual, delta); }
    public static void assertArrayEquals(String message, Object[] expected, Object[] actual) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(String message, boolean[] expected, boolean[] actual) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(String message, byte[] expected, byte[] actual) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(String message, char[] expected, char[] actual) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(String message, short[] expected, short[] actual) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(String message, int[] expected, int[] actual) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(String message, long[] expected, long[] actual) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(String message, double[] expected, double[] actual, double delta) { assertArrayEquals(expected, actual, delta); }
    public static void assertArrayEquals(String message, float[] expected, float[] actual, float delta) { assertArrayEquals(expected, actual, delta); }
    public static <T> void assertThat(String message, T actual, Matcher<? super T> matcher) { assertThat(actual, matcher); }
    public static <T extends Throwable> T assertThrows(String message, Class<T> type, ThrowingRunnable code) { return assertThrows(type, code); }
}

public class Assume {
    private Assume() {}

    public static void assumeTrue(boolean holds) { Check.assume(holds); }
    public static void assumeTrue(String message, boolean holds) { Check.assume(holds); }
    public static void assumeFalse(boolean holds) { Check.assume(!holds); }
    public static void assumeFalse(String message, boolean holds) { Check.assume(!holds); }
    public static void assumeNotNull(Object... values) { Check.assume(values != null && !java.util.Arrays.asList(values).contains(null)); }
    public static <T> void assumeThat(T actual, Matcher<T> matcher) { Check.assume(matcher.matches(actual)); }
}
