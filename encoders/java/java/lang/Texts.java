package java.lang;

import satsy.Failures;
import satsy.Native;
import satsy.Pure;

/** The loops behind strings and builders. Each is left to Rust when its text is known. */
final class Texts {
    private Texts() {}

    /** Reads a checked range through {@code charAt}, whatever {@code toString} would say. */
    static String copyOf(CharSequence source, int start, int end) {
        if (source instanceof String || source instanceof AbstractStringBuilder) {
            return Native.slice(source.toString(), start, end);
        }
        String text = "";
        for (int i = start; i < end; i++) {
            text += source.charAt(i);
        }
        return text;
    }

    /** The JVM keeps a text that an operation leaves alone, and shares one empty text. */
    static String shared(String original, String result) {
        if (Native.isKnown(result) && Native.isKnown(original)) {
            if (Native.textEquals(original, result)) {
                return original;
            }
            if (Native.length(result) == 0) {
                return "";
            }
        }
        return result;
    }

    static int hash(String text) {
        if (Native.isKnown(text)) {
            return Pure.textHash(text);
        }
        int hash = 0;
        for (int i = 0; i < Native.length(text); i++) {
            hash = 31 * hash + Native.unitAt(text, i);
        }
        return hash;
    }

    static int compare(String left, String right) {
        int excess = Native.length(left) - right.length();
        if (Native.isKnown(left) && Native.isKnown(right)) {
            return Pure.compareTexts(left, right);
        }
        for (int i = 0; i < Native.length(left) & i < Native.length(right); i++) {
            int difference = Native.unitAt(left, i) - Native.unitAt(right, i);
            if (difference != 0) {
                return difference;
            }
        }
        return excess;
    }

    static int compareFolded(String left, String right) {
        int shorter = Math.min(left.length(), right.length());
        for (int i = 0; i < shorter; i++) {
            char one = Native.unitAt(left, i);
            char other = Native.unitAt(right, i);
            if (one != other) {
                int difference = fold(one) - fold(other);
                if (difference != 0) {
                    return difference;
                }
            }
        }
        return left.length() - right.length();
    }

    private static int fold(int unit) {
        if (unit < 128) {
            return Character.toLowerCase(unit);
        }
        if (Character.isSurrogate((char) unit)) {
            throw Native.unsupported("ignoring the case of supplementary characters");
        }
        return Pure.lowerCase(Pure.upperCase(unit));
    }

    static int findLast(String text, String part, int from) {
        if (part == null) {
            throw Failures.nullPointer();
        }
        if (from < 0) {
            return -1;
        }
        if (Native.isKnown(text) && Native.isKnown(part) && Native.isKnown(from)) {
            return Pure.findLast(text, part, from);
        }
        int last = -1;
        int next = Native.find(text, part, 0);
        while (next >= 0 & next <= from) {
            last = next;
            next = last < Native.length(text) ? Native.find(text, part, last + 1) : -1;
        }
        return last;
    }

    static String replace(String text, String target, String replacement) {
        if (Native.isKnown(text) && Native.isKnown(target) && Native.isKnown(replacement)) {
            return Pure.replaceText(text, target, replacement);
        }
        String result = "";
        if (target.isEmpty()) {
            for (int i = 0; i < Native.length(text); i++) {
                result += replacement + Native.unitAt(text, i);
            }
            return result + replacement;
        }
        int done = 0;
        for (int at = Native.find(text, target, 0); at >= 0; at = Native.find(text, target, done)) {
            result += Native.slice(text, done, at) + replacement;
            done = at + Native.length(target);
        }
        return result + Native.slice(text, done, Native.length(text));
    }

    static String repeat(String text, int count) {
        if (Native.isKnown(text) && Native.isKnown(count)) {
            return Pure.repeatText(text, count);
        }
        String result = "";
        for (int i = 0; i < count; i++) {
            result += text;
        }
        return result;
    }

    static String reverse(String text) {
        if (Native.isKnown(text)) {
            return Pure.reverseText(text);
        }
        String result = "";
        for (int i = 0; i < Native.length(text); i++) {
            char unit = Native.unitAt(text, i);
            if (Character.isSurrogate(unit)) {
                throw Native.unsupported("reversing unknown surrogates");
            }
            result = unit + result;
        }
        return result;
    }

    static String changeCase(String text, boolean upper) {
        if (Native.isKnown(text)) {
            return shared(text, upper ? Pure.upperCaseText(text) : Pure.lowerCaseText(text));
        }
        String result = "";
        for (int i = 0; i < Native.length(text); i++) {
            char unit = Native.unitAt(text, i);
            if (unit >= 128) {
                throw Native.unsupported("the case of unknown text beyond ASCII");
            }
            result += upper ? Character.toUpperCase(unit) : Character.toLowerCase(unit);
        }
        return result;
    }

    static char[] units(String text) {
        if (Native.isKnown(text)) {
            return Pure.units(text);
        }
        char[] units = new char[Native.length(text)];
        for (int i = 0; i < units.length; i++) {
            units[i] = Native.unitAt(text, i);
        }
        return units;
    }

    /** The text of a code point, or null when the number is none. */
    static String ofCodePoint(int codePoint) {
        if (Character.isBmpCodePoint(codePoint)) {
            return Native.unitText((char) codePoint);
        }
        if (!Character.isValidCodePoint(codePoint)) {
            return null;
        }
        return "" + Character.highSurrogate(codePoint) + Character.lowSurrogate(codePoint);
    }
}
