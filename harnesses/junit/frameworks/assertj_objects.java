// AssertJ's assertions on any object, on texts, and on optional values.
package org.assertj.core.api;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import satsy.Check;

public abstract class AbstractAssert<SELF extends AbstractAssert<SELF, ACTUAL>, ACTUAL> {
    protected final ACTUAL actual;
    protected final SELF myself;

    @SuppressWarnings("unchecked")
    protected AbstractAssert(ACTUAL actual, Class<?> selfType) {
        this.actual = actual;
        myself = (SELF) this;
    }

    // Descriptions are dropped.
    public SELF as(String description, Object... values) { return myself; }
    public SELF as(Supplier<String> description) { return myself; }
    public SELF describedAs(String description, Object... values) { return myself; }
    public SELF withFailMessage(String message, Object... values) { return myself; }
    public SELF withFailMessage(Supplier<String> message) { return myself; }
    public SELF overridingErrorMessage(String message, Object... values) { return myself; }

    public SELF isEqualTo(Object expected) { return gives("equal", expected, () -> Objects.deepEquals(actual, expected)); }
    public SELF isNotEqualTo(Object other) { return holds(() -> !Objects.deepEquals(actual, other), "anything but %s", other); }
    public void isNull() { Check.same(null, actual); }
    public SELF isNotNull() { return has(() -> true, "anything but %s", null); }
    public SELF isSameAs(Object expected) { return gives("equal", expected, () -> actual == expected); }
    public SELF isNotSameAs(Object other) { return holds(() -> actual != other, "another object than %s", other); }
    public SELF isIn(Object... values) { return isIn(Arrays.asList(values)); }
    public SELF isIn(Iterable<?> values) { return holds(() -> isAmong(actual, Check.items(values)), "one of %s", values); }
    public SELF isNotIn(Object... values) { return isNotIn(Arrays.asList(values)); }
    public SELF isNotIn(Iterable<?> values) { return holds(() -> !isAmong(actual, Check.items(values)), "none of %s", values); }
    public SELF isInstanceOf(Class<?> type) { Check.instance(type, actual); return myself; }
    public SELF isExactlyInstanceOf(Class<?> type) { return isInstanceOf(type).has(() -> actual.getClass() == type, "exactly %s", type); }
    public SELF isInstanceOfAny(Class<?>... types) { return has(() -> Arrays.stream(types).anyMatch(type -> type.isInstance(actual)), "one of %s", types); }
    public SELF isNotInstanceOf(Class<?> type) { return has(() -> !type.isInstance(actual), "no %s", type); }
    public SELF hasToString(String text) { return has(() -> text.equals(actual.toString()), "the text %s", text); }
    public SELF hasSameHashCodeAs(Object other) { return has(() -> actual.hashCode() == other.hashCode(), "the hash code of %s", other); }
    public SELF matches(Predicate<? super ACTUAL> test) { return holds(() -> test.test(actual), "a match", null); }
    public SELF matches(Predicate<? super ACTUAL> test, String description) { return matches(test); }
    public SELF satisfies(Consumer<? super ACTUAL> demands) { demands.accept(actual); return myself; }
    public RecursiveComparisonAssert usingRecursiveComparison() { return new RecursiveComparisonAssert(actual); }

    protected void failWithMessage(String message, Object... values) { Check.fail(message.formatted(values)); }

    final SELF gives(String kind, Object expected, BooleanSupplier condition) {
        Check.expects(kind, expected, actual, condition);
        return myself;
    }

    /** {@code wanted} may have one {@code %s}, for {@code shown}. */
    final SELF holds(BooleanSupplier condition, String wanted, Object shown) {
        Check.that(condition, "expected " + wanted + " but was %2$s", shown, actual);
        return myself;
    }

    /** As {@link #holds}, for what null can never have. */
    final SELF has(BooleanSupplier condition, String wanted, Object shown) {
        return holds(() -> actual != null && condition.getAsBoolean(), wanted, shown);
    }

    static boolean isAmong(Object value, List<?> items) {
        return items.stream().anyMatch(item -> Objects.deepEquals(item, value));
    }
}

public class ObjectAssert<T> extends AbstractObjectAssert<ObjectAssert<T>, T> {
    public ObjectAssert(T actual) { super(actual, null); }
}

public abstract class AbstractObjectAssert<SELF extends AbstractObjectAssert<SELF, T>, T> extends AbstractAssert<SELF, T> {
    protected AbstractObjectAssert(T actual, Class<?> selfType) { super(actual, selfType); }

    public <V> ObjectAssert<V> extracting(Function<? super T, V> part) { return new ObjectAssert<>(part.apply(isNotNull().actual)); }
    public <V> SELF returns(V expected, Function<T, V> part) { extracting(part).isEqualTo(expected); return myself; }

    @SafeVarargs
    @SuppressWarnings("varargs")
    public final ListAssert<Object> extracting(Function<? super T, ?>... parts) {
        return new ListAssert<>(Arrays.stream(parts).map(part -> part.apply(isNotNull().actual)).toList());
    }
}

public class BooleanAssert extends AbstractAssert<BooleanAssert, Boolean> {
    BooleanAssert(Boolean actual) { super(actual, null); }

    public BooleanAssert isTrue() { return isEqualTo(true); }
    public BooleanAssert isFalse() { return isEqualTo(false); }
}

public class ClassAssert extends AbstractAssert<ClassAssert, Class<?>> {
    ClassAssert(Class<?> actual) { super(actual, null); }

    public ClassAssert isInterface() { return has(() -> actual.isInterface(), "an interface", null); }
    public ClassAssert isAbstract() { return has(() -> java.lang.reflect.Modifier.isAbstract(actual.getModifiers()), "an abstract class", null); }
    public ClassAssert isAssignableTo(Class<?> type) { return has(() -> type.isAssignableFrom(actual), "a subtype of %s", type); }
    public ClassAssert isAssignableFrom(Class<?>... types) { return has(() -> Arrays.stream(types).allMatch(actual::isAssignableFrom), "a supertype of %s", types); }
}

public class CharSequenceAssert extends AbstractCharSequenceAssert<CharSequenceAssert, CharSequence> {
    CharSequenceAssert(CharSequence actual) { super(actual); }
}

public class StringAssert extends AbstractCharSequenceAssert<StringAssert, String> {
    StringAssert(String actual) { super(actual); }

    public StringAssert isEqualTo(String template, Object first, Object... rest) { return isEqualTo(ThrowableAssert.format(template, first, rest)); }
    public StringAssert isLessThan(String other) { return has(() -> actual.compareTo(other) < 0, "less than %s", other); }
    public StringAssert isGreaterThan(String other) { return has(() -> actual.compareTo(other) > 0, "more than %s", other); }
}

public abstract class AbstractCharSequenceAssert<SELF extends AbstractCharSequenceAssert<SELF, T>, T extends CharSequence> extends AbstractAssert<SELF, T> {
    AbstractCharSequenceAssert(T actual) { super(actual, null); }

    public void isEmpty() { gives("equal", "", () -> actual != null && actual.length() == 0); }
    public void isNullOrEmpty() { holds(() -> actual == null || actual.length() == 0, "null or nothing", null); }
    public SELF isNotEmpty() { return text(text -> !text.isEmpty(), "some text", null); }
    public SELF isBlank() { return holds(() -> actual == null || actual.toString().isBlank(), "a blank text", null); }
    public SELF isNotBlank() { return text(text -> !text.isBlank(), "a text that is not blank", null); }
    public SELF hasSize(int size) { return text(text -> text.length() == size, "%s characters", size); }
    public SELF hasSizeLessThan(int size) { return text(text -> text.length() < size, "fewer than %s characters", size); }
    public SELF hasSizeLessThanOrEqualTo(int size) { return hasSizeLessThan(size + 1); }
    public SELF hasSizeGreaterThan(int size) { return text(text -> text.length() > size, "more than %s characters", size); }
    public SELF hasSizeGreaterThanOrEqualTo(int size) { return hasSizeGreaterThan(size - 1); }
    public SELF hasSameSizeAs(CharSequence other) { return hasSize(other.length()); }
    public SELF contains(CharSequence... parts) { return text(text -> Arrays.stream(parts).allMatch(text::contains), "a text with %s", parts); }
    public SELF doesNotContain(CharSequence... parts) { return text(text -> Arrays.stream(parts).noneMatch(text::contains), "a text without %s", parts); }
    public SELF containsIgnoringCase(CharSequence part) { return text(text -> lower(text).contains(lower(part)), "a text with %s in any case", part); }
    public SELF containsOnlyDigits() { return text(text -> !text.isEmpty() && text.chars().allMatch(Character::isDigit), "digits", null); }
    public SELF startsWith(CharSequence part) { return text(text -> text.startsWith(part.toString()), "a text that starts with %s", part); }
    public SELF endsWith(CharSequence part) { return text(text -> text.endsWith(part.toString()), "a text that ends with %s", part); }
    public SELF doesNotStartWith(CharSequence part) { return text(text -> !text.startsWith(part.toString()), "no %s at the start", part); }
    public SELF doesNotEndWith(CharSequence part) { return text(text -> !text.endsWith(part.toString()), "no %s at the end", part); }
    public SELF matches(CharSequence pattern) { return matches(Pattern.compile(pattern.toString())); }
    public SELF matches(Pattern pattern) { return text(pattern.asMatchPredicate(), "a text that matches %s", pattern); }
    public SELF doesNotMatch(CharSequence pattern) { return text(text -> !text.matches(pattern.toString()), "no match of %s", pattern); }
    public SELF containsPattern(CharSequence pattern) { return text(Pattern.compile(pattern.toString()).asPredicate(), "a text with %s", pattern); }
    public SELF isEqualToIgnoringCase(CharSequence other) { return text(other.toString()::equalsIgnoreCase, "%s in any case", other); }
    public SELF isEqualToIgnoringWhitespace(CharSequence other) { return alike(other, "\\p{javaWhitespace}", ""); }
    public SELF isEqualToIgnoringNewLines(CharSequence other) { return alike(other, "\r?\n", ""); }
    public SELF isEqualToNormalizingNewlines(CharSequence other) { return alike(other, "\r\n", "\n"); }

    private SELF alike(CharSequence other, String pattern, String instead) {
        return text(text -> text.replaceAll(pattern, instead).equals(other.toString().replaceAll(pattern, instead)), "a text like %s", other);
    }

    private SELF text(Predicate<String> test, String wanted, Object shown) { return has(() -> test.test(actual.toString()), wanted, shown); }
    private static String lower(CharSequence text) { return text.toString().toLowerCase(Locale.ROOT); }
}

public class OptionalAssert<T> extends AbstractOptionalAssert<OptionalAssert<T>> {
    OptionalAssert(Object actual) { super(actual); }

    public OptionalAssert<T> hasValue(T expected) { return holding(expected); }
    public OptionalAssert<T> contains(T expected) { return holding(expected); }
    public OptionalAssert<T> hasValueSatisfying(Consumer<T> demands) { get().satisfies(demands); return this; }

    @SuppressWarnings("unchecked")
    public ObjectAssert<T> get() { return new ObjectAssert<>((T) isPresent().content()); }
}

public class OptionalLongAssert extends AbstractOptionalAssert<OptionalLongAssert> {
    OptionalLongAssert(Object actual) { super(actual); }

    public OptionalLongAssert hasValue(long expected) { return holding(expected); }
}

public class OptionalDoubleAssert extends AbstractOptionalAssert<OptionalDoubleAssert> {
    OptionalDoubleAssert(Object actual) { super(actual); }

    public OptionalDoubleAssert hasValue(double expected) { return gives("equal", expected, () -> content() instanceof Double held && held == expected); }
}

public abstract class AbstractOptionalAssert<SELF extends AbstractOptionalAssert<SELF>> extends AbstractAssert<SELF, Object> {
    AbstractOptionalAssert(Object actual) { super(actual, null); }

    public SELF isPresent() { return has(() -> content() != null, "a value", null); }
    public SELF isNotEmpty() { return isPresent(); }
    public SELF isEmpty() { return holding(null); }
    public SELF isNotPresent() { return isEmpty(); }

    final SELF holding(Object expected) { return gives("equal", expected, () -> actual != null && Objects.deepEquals(content(), expected)); }

    final Object content() {
        if (actual instanceof java.util.OptionalInt number) {
            return number.isPresent() ? number.getAsInt() : null;
        } else if (actual instanceof java.util.OptionalLong number) {
            return number.isPresent() ? number.getAsLong() : null;
        } else if (actual instanceof java.util.OptionalDouble number) {
            return number.isPresent() ? number.getAsDouble() : null;
        }
        return actual == null ? null : ((Optional<?>) actual).orElse(null);
    }
}
