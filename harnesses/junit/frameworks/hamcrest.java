// Stands in for Hamcrest's core types, from which a project may derive matchers of its own.
package org.hamcrest;

import java.lang.reflect.Method;
import java.util.function.Predicate;
import satsy.Check;
import satsy.Notes;

public interface SelfDescribing { void describeTo(Description description); }

public interface Matcher<T> extends SelfDescribing {
    boolean matches(Object actual);
    void describeMismatch(Object actual, Description description);
}

public interface Description {
    Description appendText(String text);
    default Description appendValue(Object value) { return appendText(Check.show(value)); }
    default Description appendDescriptionOf(SelfDescribing value) { value.describeTo(this); return this; }
}

public class StringDescription implements Description {
    private final StringBuilder text = new StringBuilder();

    public StringDescription() {}

    @Override public Description appendText(String more) { text.append(more); return this; }
    @Override public String toString() { return text.toString(); }
}

public abstract class BaseMatcher<T> implements Matcher<T> {
    public BaseMatcher() {}

    @Override public void describeMismatch(Object actual, Description description) {}
    @Override public String toString() { return new StringDescription().appendDescriptionOf(this).toString(); }
}

public abstract class TypeSafeMatcher<T> extends BaseMatcher<T> {
    protected TypeSafeMatcher() {}

    protected abstract boolean matchesSafely(T actual);
    protected void describeMismatchSafely(T actual, Description description) {}

    @Override
    @SuppressWarnings("unchecked")
    public final boolean matches(Object actual) {
        return takenType(getClass()).isInstance(actual) && matchesSafely((T) actual);
    }

    private static Class<?> takenType(Class<?> matcher) {
        for (Method method : matcher.getDeclaredMethods()) {
            if (method.getName().equals("matchesSafely") && method.getParameterCount() == 1 && !method.isSynthetic()) {
                return method.getParameterTypes()[0];
            }
        }
        return takenType(matcher.getSuperclass());
    }
}

/** One of the library's own matchers. {@code kind} is that of the note which it takes, or null. */
final class Stock<T> extends BaseMatcher<T> {
    final String kind;
    final Object expected;
    private final String words;
    private final Predicate<Object> test;

    Stock(String words, String kind, Object expected, Predicate<Object> test) {
        this.words = words;
        this.kind = kind;
        this.expected = expected;
        this.test = test;
    }

    @Override public boolean matches(Object actual) { return test.test(actual); }
    @Override public void describeTo(Description description) { description.appendText(words.replace("%s", Check.show(expected))); }
}

public class MatcherAssert {
    private MatcherAssert() {}

    public static <T> void assertThat(T actual, Matcher<? super T> matcher) { check(actual, matcher); }
    public static <T> void assertThat(String reason, T actual, Matcher<? super T> matcher) { check(actual, matcher); }
    public static void assertThat(String reason, boolean actual) { org.junit.Assert.assertTrue(actual); }

    public static void check(Object actual, Matcher<?> matcher) {
        if (matcher instanceof Stock<?> stock && stock.kind != null) {
            Notes.take(stock.kind, actual, stock.expected);
        }
        Check.that(() -> matcher.matches(actual), "expected %s but was %s", matcher, actual);
    }
}
