// Stands in for JUnit 5's assertions.
//
// Messages are dropped. The many overloads are those of the real class: with fewer, Java would
// resolve `assertEquals(1L, boxedLong)` and its like to something else, or to nothing.
package org.junit.jupiter.api;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import satsy.Check;

public class Assertions {
    protected Assertions() {}

    public static <V> V fail() { return Check.fail(null); }
    public static <V> V fail(String message) { return Check.fail(message); }
    public static <V> V fail(Supplier<String> message) { return Check.fail(message.get()); }
    public static <V> V fail(Throwable cause) { return fail(null, cause); }
    public static <V> V fail(String message, Throwable cause) { throw new AssertionError(message, cause); }

    public static void assertAll(Executable... parts) { assertAll(Arrays.stream(parts)); }
    public static void assertAll(Collection<Executable> parts) { assertAll(parts.stream()); }
    public static void assertAll(Stream<Executable> parts) { parts.forEachOrdered(part -> Check.unchecked(part::execute)); }
    public static void assertAll(String heading, Executable... parts) { assertAll(parts); }
    public static void assertAll(String heading, Collection<Executable> parts) { assertAll(parts); }
    public static void assertAll(String heading, Stream<Executable> parts) { assertAll(parts); }

    public static void assertTrue(boolean actual) { org.junit.Assert.assertTrue(actual); }
    public static void assertTrue(BooleanSupplier actual) { assertTrue(actual.getAsBoolean()); }
    public static void assertFalse(boolean actual) { org.junit.Assert.assertFalse(actual); }
    public static void assertFalse(BooleanSupplier actual) { assertFalse(actual.getAsBoolean()); }
    public static void assertNull(Object actual) { Check.same(null, actual); }
    public static void assertNotNull(Object actual) { Check.unequal(null, actual); }
    public static void assertSame(Object expected, Object actual) { Check.same(expected, actual); }
    public static void assertNotSame(Object other, Object actual) { org.junit.Assert.assertNotSame(other, actual); }
    public static void assertEquals(Object expected, Object actual) { Check.equal(expected, actual); }
    public static void assertEquals(byte expected, byte actual) { Check.equal(expected, actual); }
    public static void assertEquals(byte expected, Byte actual) { Check.equal(expected, actual); }
    public static void assertEquals(Byte expected, byte actual) { Check.equal(expected, actual); }
    public static void assertEquals(Byte expected, Byte actual) { Check.equal(expected, actual); }
    public static void assertEquals(short expected, short actual) { Check.equal(expected, actual); }
    public static void assertEquals(short expected, Short actual) { Check.equal(expected, actual); }
    public static void assertEquals(Short expected, short actual) { Check.equal(expected, actual); }
    public static void assertEquals(Short expected, Short actual) { Check.equal(expected, actual); }
    public static void assertEquals(char expected, char actual) { Check.equal(expected, actual); }
    public static void assertEquals(char expected, Character actual) { Check.equal(expected, actual); }
    public static void assertEquals(Character expected, char actual) { Check.equal(expected, actual); }
    public static void assertEquals(Character expected, Character actual) { Check.equal(expected, actual); }
    public static void assertEquals(int expected, int actual) { Check.equal(expected, actual); }
    public static void assertEquals(int expected, Integer actual) { Check.equal(expected, actual); }
    public static void assertEquals(Integer expected, int actual) { Check.equal(expected, actual); }
    public static void assertEquals(Integer expected, Integer actual) { Check.equal(expected, actual); }
    public static void assertEquals(long expected, long actual) { Check.equal(expected, actual); }
    public static void assertEquals(long expected, Long actual) { Check.equal(expected, actual); }
    public static void assertEquals(Long expected, long actual) { Check.equal(expected, actual); }
    public static void assertEquals(Long expected, Long actual) { Check.equal(expected, actual); }
    public static void assertEquals(float expected, float actual) { Check.equal(expected, actual); }
    public static void assertEquals(float expected, Float actual) { Check.equal(expected, actual); }
    public static void assertEquals(Float expected, float actual) { Check.equal(expected, actual); }
    public static void assertEquals(Float expected, Float actual) { Check.equal(expected, actual); }
    public static void assertEquals(double expected, double actual) { Check.equal(expected, actual); }
    public static void assertEquals(double expected, Double actual) { Check.equal(expected, actual); }
    public static void assertEquals(Double expected, double actual) { Check.equal(expected, actual); }
    public static void assertEquals(Double expected, Double actual) { Check.equal(expected, actual); }
    public static void assertEquals(double expected, double actual, double delta) { Check.near(expected, actual, delta); }
    public static void assertEquals(float expected, float actual, float delta) { Check.near(expected, actual, delta); }
    public static void assertNotEquals(double other, double actual, double delta) { Check.far(other, actual, delta); }
    public static void assertNotEquals(Object other, Object actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(byte other, byte actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(byte other, Byte actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Byte other, byte actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Byte other, Byte actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(short other, short actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(short other, Short actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Short other, short actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Short other, Short actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(char other, char actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(char other, Character actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Character other, char actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Character other, Character actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(int other, int actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(int other, Integer actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Integer other, int actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Integer other, Integer actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(long other, long actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(long other, Long actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Long other, long actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Long other, Long actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(float other, float actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(float other, Float actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Float other, float actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Float other, Float actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(double other, double actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(double other, Double actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Double other, double actual) { Check.unequal(other, actual); }
    public static void assertNotEquals(Double other, Double actual) { Check.unequal(other, actual); }
    public static void assertArrayEquals(Object[] expected, Object[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(byte[] expected, byte[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(short[] expected, short[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(char[] expected, char[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(int[] expected, int[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(long[] expected, long[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(float[] expected, float[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(double[] expected, double[] actual) { Check.deeplyEqual(expected, actual); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta) { Check.near(expected, actual, delta); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta) { Check.near(expected, actual, delta); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual) { Check.expects("equal", expected, actual, () -> agree(expected, actual)); }
    public static <T> T assertInstanceOf(Class<T> type, Object actual) { Check.instance(type, actual); return type.cast(actual); }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code) { return Check.raises(type, code::execute); }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code) { return exactly(type, assertThrows(type, code)); }
    public static void assertDoesNotThrow(Executable code) { Check.unchecked(code::execute); }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code) { return result(code); }
    public static void assertTimeout(Duration time, Executable code) { Check.unchecked(code::execute); }
    public static <T> T assertTimeout(Duration time, ThrowingSupplier<T> code) { return result(code); }
    public static void assertTimeoutPreemptively(Duration time, Executable code) { Check.unchecked(code::execute); }
    public static <T> T assertTimeoutPreemptively(Duration time, ThrowingSupplier<T> code) { return result(code); }

    // The same with a message.
    public static void assertTrue(boolean actual, String message) { assertTrue(actual); }
    public static void assertTrue(BooleanSupplier actual, String message) { assertTrue(actual); }
    public static void assertFalse(boolean actual, String message) { assertFalse(actual); }
    public static void assertFalse(BooleanSupplier actual, String message) { assertFalse(actual); }
    public static void assertNull(Object actual, String message) { assertNull(actual); }
    public static void assertNotNull(Object actual, String message) { assertNotNull(actual); }
    public static void assertSame(Object expected, Object actual, String message) { assertSame(expected, actual); }
    public static void assertNotSame(Object other, Object actual, String message) { assertNotSame(other, actual); }
    public static void assertEquals(Object expected, Object actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(byte expected, byte actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(byte expected, Byte actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Byte expected, byte actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Byte expected, Byte actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(short expected, short actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(short expected, Short actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Short expected, short actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Short expected, Short actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(char expected, char actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(char expected, Character actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Character expected, char actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Character expected, Character actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(int expected, int actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(int expected, Integer actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Integer expected, int actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Integer expected, Integer actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(long expected, long actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(long expected, Long actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Long expected, long actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Long expected, Long actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(float expected, float actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(float expected, Float actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Float expected, float actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Float expected, Float actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(double expected, double actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(double expected, Double actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Double expected, double actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(Double expected, Double actual, String message) { assertEquals(expected, actual); }
    public static void assertEquals(double expected, double actual, double delta, String message) { assertEquals(expected, actual, delta); }
    public static void assertEquals(float expected, float actual, float delta, String message) { assertEquals(expected, actual, delta); }
    public static void assertNotEquals(double other, double actual, double delta, String message) { assertNotEquals(other, actual, delta); }
    public static void assertNotEquals(Object other, Object actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(byte other, byte actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(byte other, Byte actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Byte other, byte actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Byte other, Byte actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(short other, short actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(short other, Short actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Short other, short actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Short other, Short actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(char other, char actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(char other, Character actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Character other, char actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Character other, Character actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(int other, int actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(int other, Integer actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Integer other, int actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Integer other, Integer actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(long other, long actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(long other, Long actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Long other, long actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Long other, Long actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(float other, float actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(float other, Float actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Float other, float actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Float other, Float actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(double other, double actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(double other, Double actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Double other, double actual, String message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Double other, Double actual, String message) { assertNotEquals(other, actual); }
    public static void assertArrayEquals(Object[] expected, Object[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(byte[] expected, byte[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(short[] expected, short[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(char[] expected, char[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(int[] expected, int[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(long[] expected, long[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(float[] expected, float[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(double[] expected, double[] actual, String message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta, String message) { assertArrayEquals(expected, actual, delta); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta, String message) { assertArrayEquals(expected, actual, delta); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual, String message) { assertIterableEquals(expected, actual); }
    public static <T> T assertInstanceOf(Class<T> type, Object actual, String message) { return assertInstanceOf(type, actual); }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, String message) { return assertThrows(type, code); }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code, String message) { return assertThrowsExactly(type, code); }
    public static void assertDoesNotThrow(Executable code, String message) { assertDoesNotThrow(code); }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code, String message) { return assertDoesNotThrow(code); }
    public static void assertTimeout(Duration time, Executable code, String message) { assertTimeout(time, code); }
    public static <T> T assertTimeout(Duration time, ThrowingSupplier<T> code, String message) { return assertTimeout(time, code); }
    public static void assertTimeoutPreemptively(Duration time, Executable code, String message) { assertTimeoutPreemptively(time, code); }
    public static <T> T assertTimeoutPreemptively(Duration time, ThrowingSupplier<T> code, String message) { return assertTimeoutPreemptively(time, code); }

    // The same with a supplier of a message.
    public static void assertTrue(boolean actual, Supplier<String> message) { assertTrue(actual); }
    public static void assertTrue(BooleanSupplier actual, Supplier<String> message) { assertTrue(actual); }
    public static void assertFalse(boolean actual, Supplier<String> message) { assertFalse(actual); }
    public static void assertFalse(BooleanSupplier actual, Supplier<String> message) { assertFalse(actual); }
    public static void assertNull(Object actual, Supplier<String> message) { assertNull(actual); }
    public static void assertNotNull(Object actual, Supplier<String> message) { assertNotNull(actual); }
    public static void assertSame(Object expected, Object actual, Supplier<String> message) { assertSame(expected, actual); }
    public static void assertNotSame(Object other, Object actual, Supplier<String> message) { assertNotSame(other, actual); }
    public static void assertEquals(Object expected, Object actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(byte expected, byte actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(byte expected, Byte actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Byte expected, byte actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Byte expected, Byte actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(short expected, short actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(short expected, Short actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Short expected, short actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Short expected, Short actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(char expected, char actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(char expected, Character actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Character expected, char actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Character expected, Character actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(int expected, int actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(int expected, Integer actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Integer expected, int actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Integer expected, Integer actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(long expected, long actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(long expected, Long actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Long expected, long actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Long expected, Long actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(float expected, float actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(float expected, Float actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Float expected, float actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Float expected, Float actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(double expected, double actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(double expected, Double actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Double expected, double actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(Double expected, Double actual, Supplier<String> message) { assertEquals(expected, actual); }
    public static void assertEquals(double expected, double actual, double delta, Supplier<String> message) { assertEquals(expected, actual, delta); }
    public static void assertEquals(float expected, float actual, float delta, Supplier<String> message) { assertEquals(expected, actual, delta); }
    public static void assertNotEquals(double other, double actual, double delta, Supplier<String> message) { assertNotEquals(other, actual, delta); }
    public static void assertNotEquals(Object other, Object actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(byte other, byte actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(byte other, Byte actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Byte other, byte actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Byte other, Byte actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(short other, short actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(short other, Short actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Short other, short actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Short other, Short actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(char other, char actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(char other, Character actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Character other, char actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Character other, Character actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(int other, int actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(int other, Integer actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Integer other, int actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Integer other, Integer actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(long other, long actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(long other, Long actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Long other, long actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Long other, Long actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(float other, float actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(float other, Float actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Float other, float actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Float other, Float actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(double other, double actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(double other, Double actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Double other, double actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertNotEquals(Double other, Double actual, Supplier<String> message) { assertNotEquals(other, actual); }
    public static void assertArrayEquals(Object[] expected, Object[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(byte[] expected, byte[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(short[] expected, short[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(char[] expected, char[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(int[] expected, int[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(long[] expected, long[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(float[] expected, float[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(double[] expected, double[] actual, Supplier<String> message) { assertArrayEquals(expected, actual); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta, Supplier<String> message) { assertArrayEquals(expected, actual, delta); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta, Supplier<String> message) { assertArrayEquals(expected, actual, delta); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual, Supplier<String> message) { assertIterableEquals(expected, actual); }
    public static <T> T assertInstanceOf(Class<T> type, Object actual, Supplier<String> message) { return assertInstanceOf(type, actual); }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, Supplier<String> message) { return assertThrows(type, code); }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code, Supplier<String> message) { return assertThrowsExactly(type, code); }
    public static void assertDoesNotThrow(Executable code, Supplier<String> message) { assertDoesNotThrow(code); }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code, Supplier<String> message) { return assertDoesNotThrow(code); }
    public static void assertTimeout(Duration time, Executable code, Supplier<String> message) { assertTimeout(time, code); }
    public static <T> T assertTimeout(Duration time, ThrowingSupplier<T> code, Supplier<String> message) { return assertTimeout(time, code); }
    public static void assertTimeoutPreemptively(Duration time, Executable code, Supplier<String> message) { assertTimeoutPreemptively(time, code); }
    public static <T> T assertTimeoutPreemptively(Duration time, ThrowingSupplier<T> code, Supplier<String> message) { return assertTimeoutPreemptively(time, code); }

    private static boolean agree(Object expected, Object actual) {
        return Objects.equals(expected, actual) || expected instanceof Iterable && actual instanceof Iterable
                && Check.pairwise(Check.items(expected), Check.items(actual), Assertions::agree);
    }

    private static <T> T exactly(Class<T> type, T thrown) {
        Check.that(() -> thrown.getClass() == type, "expected exactly %s but got %s", type, thrown);
        return thrown;
    }

    private static <T> T result(ThrowingSupplier<T> code) {
        var results = new java.util.ArrayList<T>();
        Check.unchecked(() -> results.add(code.get()));
        return results.get(0);
    }
}
