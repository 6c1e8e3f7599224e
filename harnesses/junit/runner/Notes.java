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
            if (call.thrown != null && actual != null && (actual == call.thrown || actual == call.thrown.getMessage())) {
                boolean isMessage = actual != call.thrown && kind.equals("equal") && plain instanceof String;
                if (isMessage || kind.equals("class")) {
                    call.wishes.put(position, Arrays.asList(isMessage ? "message" : kind, plain));
                }
            } else if (!kind.equals("class") && call.tokens.stream().anyMatch(token -> Placeholders.stands(token, actual))) {
                call.wishes.put(position, Arrays.asList(kind, plain));
            }
        }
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
            last.wishes.put(Watch.current.notes++, Arrays.asList("class", expected == Throwable.class ? null : expected.getSimpleName()));
        }
        return thrown;
    }
}
