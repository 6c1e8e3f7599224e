// Stands in for JUnit 3.
package junit.framework;

import satsy.Check;

public abstract class TestCase extends Assert {
    public TestCase() {}
    public TestCase(String name) {}

    protected void setUp() throws Exception {}
    protected void tearDown() throws Exception {}
}

public class Assert {
    protected Assert() {}

    public static void fail() { Check.fail(null); }
    public static void fail(String message) { Check.fail(message); }

    public static void assertTrue(boolean actual) { org.junit.Assert.assertTrue(actual); }
    public static void assertFalse(boolean actual) { org.junit.Assert.assertFalse(actual); }
    public static void assertNull(Object actual) { Check.same(null, actual); }
    public static void assertNotNull(Object actual) { Check.unequal(null, actual); }
    public static void assertSame(Object expected, Object actual) { Check.same(expected, actual); }
    public static void assertNotSame(Object other, Object actual) { org.junit.Assert.assertNotSame(other, actual); }
    public static void assertEquals(Object expected, Object actual) { Check.equal(expected, actual); }
    public static void assertEquals(boolean expected, boolean actual) { Check.equal(expected, actual); }
    public static void assertEquals(char expected, char actual) { Check.equal(expected, actual); }
    public static void assertEquals(int expected, int actual) { Check.equal(expected, actual); }
    public static void assertEquals(long expected, long actual) { Check.equal(expected, actual); }
    public static void assertEquals(double expected, double actual, double delta) { Check.near(expected, actual, delta); }
    public static void assertEquals(float expected, float actual, float delta) { Check.near(expected, actual, delta); }

    // The same with a message, which is dropped.
    public static void assertTrue(String message, boolean actual) { assertTrue(actual); }
    public static void assertFalse(String message, boolean actual) { assertFalse(actual); }
    public static void assertNull(String message, Object actual) { assertNull(actual); }
    public static void assertNotNull(String message, Object actual) { assertNotNull(actual); }
    public static void assertSame(String message, Object expected, Object actual) { assertSame(expected, actual); }
    public static void assertNotSame(String message, Object other, Object actual) { assertNotSame(other, actual); }
    public static void assertEquals(String message, Object expected, Object actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, boolean expected, boolean actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, char expected, char actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, int expected, int actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, long expected, long actual) { assertEquals(expected, actual); }
    public static void assertEquals(String message, double expected, double actual, double delta) { assertEquals(expected, actual, delta); }
    public static void assertEquals(String message, float expected, float actual, float delta) { assertEquals(expected, actual, delta); }
}
