// Stands in for AssertJ's entry points. The overloads of `assertThat` decide how literals are
// widened, so there is one wherever the real library's would make a difference.
package org.assertj.core.api;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.chrono.ChronoZonedDateTime;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.core.data.MapEntry;
import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;
import org.assertj.core.groups.Tuple;
import satsy.Check;
import satsy.Unbuilt;

public class Assertions {
    protected Assertions() {}

    public static <T> ObjectAssert<T> assertThat(T actual) { return new ObjectAssert<>(actual); }
    public static <T extends Comparable<? super T>> ComparableAssert<T> assertThat(T actual) { return new ComparableAssert<>(actual); }
    public static <T extends Throwable> ThrowableAssert<T> assertThat(T actual) { return new ThrowableAssert<>(actual); }
    public static BooleanAssert assertThat(boolean actual) { return new BooleanAssert(actual); }
    public static BooleanAssert assertThat(Boolean actual) { return new BooleanAssert(actual); }
    public static CharacterAssert assertThat(char actual) { return new CharacterAssert(actual); }
    public static CharacterAssert assertThat(Character actual) { return new CharacterAssert(actual); }
    public static ByteAssert assertThat(byte actual) { return new ByteAssert(actual); }
    public static ByteAssert assertThat(Byte actual) { return new ByteAssert(actual); }
    public static ShortAssert assertThat(short actual) { return new ShortAssert(actual); }
    public static ShortAssert assertThat(Short actual) { return new ShortAssert(actual); }
    public static IntegerAssert assertThat(int actual) { return new IntegerAssert(actual); }
    public static IntegerAssert assertThat(Integer actual) { return new IntegerAssert(actual); }
    public static LongAssert assertThat(long actual) { return new LongAssert(actual); }
    public static LongAssert assertThat(Long actual) { return new LongAssert(actual); }
    public static FloatAssert assertThat(float actual) { return new FloatAssert(actual, true); }
    public static FloatAssert assertThat(Float actual) { return new FloatAssert(actual, false); }
    public static DoubleAssert assertThat(double actual) { return new DoubleAssert(actual, true); }
    public static DoubleAssert assertThat(Double actual) { return new DoubleAssert(actual, false); }
    public static BigIntegerAssert assertThat(BigInteger actual) { return new BigIntegerAssert(actual); }
    public static BigDecimalAssert assertThat(BigDecimal actual) { return new BigDecimalAssert(actual); }
    public static TimeAssert<Instant> assertThat(Instant actual) { return new TimeAssert<>(actual, Instant::parse, Instant::compareTo); }
    public static TimeAssert<LocalDate> assertThat(LocalDate actual) { return new TimeAssert<>(actual, LocalDate::parse, LocalDate::compareTo); }
    public static TimeAssert<LocalDateTime> assertThat(LocalDateTime actual) { return new TimeAssert<>(actual, LocalDateTime::parse, LocalDateTime::compareTo); }
    public static TimeAssert<LocalTime> assertThat(LocalTime actual) { return new TimeAssert<>(actual, LocalTime::parse, LocalTime::compareTo); }
    public static TimeAssert<OffsetDateTime> assertThat(OffsetDateTime actual) { return new TimeAssert<>(actual, OffsetDateTime::parse, OffsetDateTime.timeLineOrder()); }
    public static TimeAssert<ZonedDateTime> assertThat(ZonedDateTime actual) { return new TimeAssert<>(actual, ZonedDateTime::parse, ChronoZonedDateTime.timeLineOrder()); }
    public static TimeAssert<Date> assertThat(Date actual) { return new TimeAssert<>(actual, text -> { throw new Unbuilt("a Date that is given as text"); }, Date::compareTo); }
    public static ComparableAssert<Path> assertThat(Path actual) { return new ComparableAssert<>(actual); }
    public static StringAssert assertThat(String actual) { return new StringAssert(actual); }
    public static CharSequenceAssert assertThat(CharSequence actual) { return new CharSequenceAssert(actual); }
    public static CharSequenceAssert assertThat(StringBuilder actual) { return new CharSequenceAssert(actual); }
    public static ClassAssert assertThat(Class<?> actual) { return new ClassAssert(actual); }
    public static <T> OptionalAssert<T> assertThat(Optional<T> actual) { return new OptionalAssert<>(actual); }
    public static OptionalAssert<Integer> assertThat(OptionalInt actual) { return new OptionalAssert<>(actual); }
    public static OptionalLongAssert assertThat(OptionalLong actual) { return new OptionalLongAssert(actual); }
    public static OptionalDoubleAssert assertThat(OptionalDouble actual) { return new OptionalDoubleAssert(actual); }
    public static <K, V> MapAssert<K, V> assertThat(Map<K, V> actual) { return new MapAssert<>(actual); }
    public static <T> ListAssert<T> assertThat(Iterable<? extends T> actual) { return new ListAssert<>(actual); }
    public static <T> ListAssert<T> assertThat(Collection<? extends T> actual) { return new ListAssert<>(actual); }
    public static <T> ListAssert<T> assertThat(List<? extends T> actual) { return new ListAssert<>(actual); }
    public static <T> ListAssert<T> assertThat(T[] actual) { return new ListAssert<>(actual); }
    public static <T> ListAssert<T> assertThat(Stream<? extends T> actual) { return ListAssert.ofStream(actual); }
    public static ListAssert<Integer> assertThat(IntStream actual) { return ListAssert.ofStream(actual); }
    public static ListAssert<Long> assertThat(LongStream actual) { return ListAssert.ofStream(actual); }
    public static ListAssert<Double> assertThat(DoubleStream actual) { return ListAssert.ofStream(actual); }
    public static BooleanArrayAssert assertThat(boolean[] actual) { return new BooleanArrayAssert(actual); }
    public static CharArrayAssert assertThat(char[] actual) { return new CharArrayAssert(actual); }
    public static ByteArrayAssert assertThat(byte[] actual) { return new ByteArrayAssert(actual); }
    public static ShortArrayAssert assertThat(short[] actual) { return new ShortArrayAssert(actual); }
    public static IntArrayAssert assertThat(int[] actual) { return new IntArrayAssert(actual); }
    public static LongArrayAssert assertThat(long[] actual) { return new LongArrayAssert(actual); }
    public static FloatArrayAssert assertThat(float[] actual) { return new FloatArrayAssert(actual); }
    public static DoubleArrayAssert assertThat(double[] actual) { return new DoubleArrayAssert(actual); }
    public static <T> ObjectAssert<T> assertThatObject(T actual) { return new ObjectAssert<>(actual); }

    public static ThrowableAssert<Throwable> assertThatThrownBy(ThrowingCallable code) { return new ThrowableAssert<>(Check.raises(Throwable.class, code::call)); }
    public static CodeAssert assertThatCode(ThrowingCallable code) { return new CodeAssert(Check.thrownBy(code::call)); }
    public static Throwable catchThrowable(ThrowingCallable code) { return Check.caught(Throwable.class, code::call); }
    public static NotThrownAssert assertThatNoException() { return new NotThrownAssert(); }
    public static <T extends Throwable> ThrowableTypeAssert<T> assertThatExceptionOfType(Class<? extends T> type) { return new ThrowableTypeAssert<>(type); }
    public static ThrowableTypeAssert<Exception> assertThatException() { return assertThatExceptionOfType(Exception.class); }
    public static ThrowableTypeAssert<RuntimeException> assertThatRuntimeException() { return assertThatExceptionOfType(RuntimeException.class); }
    public static ThrowableTypeAssert<IllegalArgumentException> assertThatIllegalArgumentException() { return assertThatExceptionOfType(IllegalArgumentException.class); }
    public static ThrowableTypeAssert<IllegalStateException> assertThatIllegalStateException() { return assertThatExceptionOfType(IllegalStateException.class); }
    public static ThrowableTypeAssert<NullPointerException> assertThatNullPointerException() { return assertThatExceptionOfType(NullPointerException.class); }
    public static ThrowableTypeAssert<IndexOutOfBoundsException> assertThatIndexOutOfBoundsException() { return assertThatExceptionOfType(IndexOutOfBoundsException.class); }
    public static ThrowableTypeAssert<IOException> assertThatIOException() { return assertThatExceptionOfType(IOException.class); }

    public static <T> T fail(String message) { return Check.fail(message); }
    public static <T> T fail(String message, Throwable cause) { throw new AssertionError(message, cause); }
    public static <T> T failBecauseExceptionWasNotThrown(Class<? extends Throwable> type) { return fail(type.getSimpleName() + " was not thrown"); }

    public static <T extends Number> Offset<T> within(T value) { return Offset.offset(value); }
    public static <T extends Number> Offset<T> offset(T value) { return Offset.offset(value); }
    public static <T extends Number> Offset<T> withPrecision(T value) { return Offset.offset(value); }
    public static <T extends Number> Offset<T> byLessThan(T value) { return Offset.strictOffset(value); }
    public static Percentage withinPercentage(Number value) { return Percentage.withPercentage(value.doubleValue()); }
    public static <K, V> MapEntry<K, V> entry(K key, V value) { return MapEntry.entry(key, value); }
    public static Tuple tuple(Object... values) { return Tuple.tuple(values); }
}

/** It fails at once, which gives the same verdict. */
public class SoftAssertions extends Assertions {
    public SoftAssertions() {}

    public static void assertSoftly(Consumer<SoftAssertions> demands) { demands.accept(new SoftAssertions()); }
    public void assertAll() {}
}

public class AssertionsForClassTypes extends Assertions { protected AssertionsForClassTypes() {} }
public class AssertionsForInterfaceTypes extends Assertions { protected AssertionsForInterfaceTypes() {} }
