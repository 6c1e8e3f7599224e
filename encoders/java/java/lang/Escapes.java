package java.lang;

import satsy.Failures;

/** The escape sequences of Java's string literals. */
final class Escapes {
    private static final String NAMES = "bfnrst'\"\\";
    private static final String MEANINGS = "\b\f\n\r \t'\"\\";

    private Escapes() {}

    static String translate(String text) {
        String result = "";
        int done = 0;
        for (int at = text.indexOf("\\"); at >= 0; at = text.indexOf("\\", done)) {
            result += text.substring(done, at);
            done = endOf(text, at + 1);
            result += meaningOf(text.substring(at + 1, done));
        }
        return result + text.substring(done);
    }

    /** Where the sequence ends whose backslash stands just before an index. */
    private static int endOf(String text, int start) {
        if (start == text.length()) {
            throw Failures.argument();
        }
        int most = Math.min(start + (text.charAt(start) <= '3' ? 3 : 2), text.length());
        int end = start;
        while (end < most && isOctal(text.charAt(end))) {
            end++;
        }
        return Math.max(end, start + (text.startsWith("\r\n", start) ? 2 : 1));
    }

    private static String meaningOf(String sequence) {
        char first = sequence.charAt(0);
        if (isOctal(first)) {
            return "" + (char) Integer.parseInt(sequence, 8);
        }
        if (first == '\n' || first == '\r') {
            return "";
        }
        if (NAMES.indexOf(first) < 0) {
            throw Failures.argument();
        }
        return "" + MEANINGS.charAt(NAMES.indexOf(first));
    }

    private static boolean isOctal(char unit) {
        return unit >= '0' & unit <= '7';
    }
}
