package probes;

import java.util.Arrays;

/** The results of many calls as one text, so that a call that throws does not hide the rest. */
final class Transcript {
    interface Call {
        Object run() throws Exception;
    }

    interface Action {
        void run() throws Exception;
    }

    private Transcript() {}

    static String values(Object... values) {
        return Arrays.deepToString(values);
    }

    static String of(Call... calls) {
        String text = "";
        for (Call call : calls) {
            try {
                text += values(new Object[] {call.run()}) + "\n";
            } catch (Exception thrown) {
                text += thrown.getClass().getName() + "\n";
            }
        }
        return text;
    }

    /** The state of a subject after each action on it. */
    static String after(Object subject, Action... actions) {
        String text = "";
        for (Action action : actions) {
            text += of(() -> changed(subject, action));
        }
        return text;
    }

    private static Object changed(Object subject, Action action) throws Exception {
        action.run();
        return subject;
    }
}
