package satsy;

import java.util.Arrays;
import java.util.List;

/** Takes down what assertions want of the placeholders that skipped calls have given. */
public final class Notes {
    private Notes() {}

    public static boolean areTaken() {
        return Watch.current != null && Watch.current.round != Watch.REAL;
    }

    /** The kind is that of an expectation in the protocol, or {@code class} for that of an exception. */
    public static void take(String kind, Object actual, Object expected) {
        if (!areTaken()) {
            return;
        }
        Watch watch = Watch.current;
        int position = watch.notes++;
        Object plain = watch.plain(expected);
        for (Call call : plain == Watch.OPAQUE ? List.<Call>of() : watch.calls) {
            for (String wish : wishes(call, kind, actual)) {
                call.wishes.add(Arrays.asList(position, wish, plain));
            }
        }
    }

    /** Beside the kinds of expectation, a wish may be for a {@code message}, or for a component after a dot. */
    private static List<String> wishes(Call call, String kind, Object actual) {
        boolean isExact = kind.equals("equal") || kind.equals("truth");
        if (kind.equals("class")) {
            return actual != null && actual == call.thrown ? List.of(kind) : List.of();
        } else if (isExact && actual != null && call.thrown != null && actual == call.thrown.getMessage()) {
            return List.of("message");
        } else if (call.tokens.stream().anyMatch(token -> Placeholders.stands(token, actual))) {
            return List.of(kind);
        }
        return call.components.entrySet().stream()
                .filter(component -> isExact && Placeholders.stands(component.getValue(), actual))
                .map(component -> "." + component.getKey())
                .toList();
    }

    /** For the end of a {@code try} block that should not have been reached. */
    public static void shouldHaveThrown(Class<? extends Throwable> expected) {
        if (areTaken()) {
            Throwable thrown = thrownSince(0, expected);
            Check.unchecked(() -> {
                throw thrown == null ? new AssertionError() : thrown;
            });
        }
    }

    static int calls() {
        return areTaken() ? Watch.current.calls.size() : 0;
    }

    /** Notes that the last call should throw, if there has been one since, and gives what it might have thrown. */
    public static Throwable thrownSince(int earlier, Class<? extends Throwable> expected) {
        List<Call> calls = Watch.current.calls;
        Throwable thrown = Placeholders.thrown(expected, calls.size());
        if (calls.size() > earlier) {
            Call last = calls.get(calls.size() - 1);
            last.thrown = thrown;
            String name = expected == Throwable.class ? null : expected.getSimpleName();
            last.wishes.add(Arrays.asList(Watch.current.notes++, "class", name));
        }
        return thrown;
    }
}
