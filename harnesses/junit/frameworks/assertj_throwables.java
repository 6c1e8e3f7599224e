// AssertJ's assertions on what is thrown.
package org.assertj.core.api;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import satsy.Check;

public class ThrowableAssert<T extends Throwable> extends AbstractObjectAssert<ThrowableAssert<T>, T> {
    public interface ThrowingCallable { void call() throws Throwable; }

    ThrowableAssert(T actual) { super(actual, null); }

    public ThrowableAssert<T> hasMessage(String message) { Check.equal(message, isNotNull().actual.getMessage()); return this; }
    public ThrowableAssert<T> hasMessage(String template, Object first, Object... rest) { return hasMessage(format(template, first, rest)); }
    public ThrowableAssert<T> hasMessageContaining(String part) { return message(text -> text.contains(part), "a message with %s", part); }
    public ThrowableAssert<T> hasMessageContainingAll(CharSequence... parts) { return message(text -> Arrays.stream(parts).allMatch(text::contains), "a message with %s", parts); }
    public ThrowableAssert<T> hasMessageStartingWith(String part) { return message(text -> text.startsWith(part), "a message that starts with %s", part); }
    public ThrowableAssert<T> hasMessageEndingWith(String part) { return message(text -> text.endsWith(part), "a message that ends with %s", part); }
    public ThrowableAssert<T> hasMessageMatching(String pattern) { return message(text -> text.matches(pattern), "a message that matches %s", pattern); }
    public ThrowableAssert<T> hasNoCause() { return has(() -> actual.getCause() == null, "no cause", null); }
    public ThrowableAssert<T> hasCauseInstanceOf(Class<? extends Throwable> type) { return has(() -> type.isInstance(actual.getCause()), "a cause of %s", type); }
    public ThrowableAssert<Throwable> cause() { return new ThrowableAssert<Throwable>(isNotNull().actual.getCause()).isNotNull(); }

    private ThrowableAssert<T> message(Predicate<String> test, String wanted, Object shown) {
        return has(() -> actual.getMessage() != null && test.test(actual.getMessage()), wanted, shown);
    }

    static String format(String template, Object first, Object[] rest) {
        return template.formatted(Stream.concat(Stream.of(first), Arrays.stream(rest)).toArray());
    }
}

public class CodeAssert extends ThrowableAssert<Throwable> {
    CodeAssert(Throwable actual) { super(actual); }

    @Override public CodeAssert as(String description, Object... values) { return this; }

    public void doesNotThrowAnyException() {
        if (actual != null) {
            throw new AssertionError("threw " + Check.show(actual), actual);
        }
    }
}

public class NotThrownAssert {
    NotThrownAssert() {}

    public void isThrownBy(ThrowingCallable code) { Check.unchecked(code::call); }
}

public class ThrowableTypeAssert<T extends Throwable> {
    private final Class<? extends T> type;

    ThrowableTypeAssert(Class<? extends T> type) { this.type = type; }

    public ThrowableTypeAssert<T> as(String description, Object... values) { return this; }
    public ThrowableTypeAssert<T> describedAs(String description, Object... values) { return this; }
    public ThrowableAssertAlternative<T> isThrownBy(ThrowingCallable code) { return new ThrowableAssertAlternative<>(Check.raises(type, code::call)); }
}

public class ThrowableAssertAlternative<T extends Throwable> extends AbstractObjectAssert<ThrowableAssertAlternative<T>, T> {
    ThrowableAssertAlternative(T actual) { super(actual, null); }

    public ThrowableAssertAlternative<T> withMessage(String message) { return with(thrown -> thrown.hasMessage(message)); }
    public ThrowableAssertAlternative<T> withMessage(String template, Object first, Object... rest) { return with(thrown -> thrown.hasMessage(template, first, rest)); }
    public ThrowableAssertAlternative<T> withMessageContaining(String part) { return with(thrown -> thrown.hasMessageContaining(part)); }
    public ThrowableAssertAlternative<T> withMessageStartingWith(String part) { return with(thrown -> thrown.hasMessageStartingWith(part)); }
    public ThrowableAssertAlternative<T> withMessageEndingWith(String part) { return with(thrown -> thrown.hasMessageEndingWith(part)); }
    public ThrowableAssertAlternative<T> withMessageMatching(String pattern) { return with(thrown -> thrown.hasMessageMatching(pattern)); }
    public ThrowableAssertAlternative<T> withNoCause() { return with(ThrowableAssert::hasNoCause); }
    public ThrowableAssertAlternative<T> withCauseInstanceOf(Class<? extends Throwable> type) { return with(thrown -> thrown.hasCauseInstanceOf(type)); }

    private ThrowableAssertAlternative<T> with(Consumer<ThrowableAssert<T>> demand) {
        demand.accept(new ThrowableAssert<>(actual));
        return this;
    }
}
