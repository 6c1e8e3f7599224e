package satsy;

/** How a test ended, in the words of the protocol. */
record Verdict(String word, String message) {
    private static final int LONGEST_MESSAGE = 300;

    /** For the test that has just run. {@code thrown} is null if it returned. */
    static Verdict of(Throwable thrown) {
        Throwable cause = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
                ? thrown.getCause()
                : thrown;
        if (Gauge.isSpent() || cause instanceof StackOverflowError) {
            return new Verdict("spent", null);
        } else if (Unbuilt.reached() != null) {
            return new Verdict("unread", Unbuilt.reached());
        } else if (Run.current.ending() != null) {
            return new Verdict("failed", "called System.exit");
        } else if (cause instanceof Check.Skip) {
            return new Verdict("unread", "a test that skips itself");
        }
        return cause == null ? new Verdict("passed", null) : ofFailure(cause);
    }

    private static Verdict ofFailure(Throwable thrown) {
        Reply excuse = Reply.excuse(thrown);
        if (excuse != null && excuse.value().equals("depth")) {
            return new Verdict("spent", null);
        } else if (excuse != null) {
            String detail = thrown instanceof LinkageError ? " (" + Check.show(thrown) + ")" : "";
            return new Verdict("undecided", excuse.value() + detail);
        }
        String message = thrown instanceof AssertionError && thrown.getMessage() != null
                ? thrown.getMessage()
                : "threw " + Check.show(thrown);
        String line = message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + "…" : message;
        return new Verdict("failed", line.replace("\n", "\\n"));
    }

    boolean isAgainst() {
        return !word.equals("passed") && !word.equals("unread");
    }
}
