package java.util.regex;

import java.util.function.Function;
import java.util.stream.Stream;
import satsy.Failures;
import satsy.Native;
import satsy.Searchable;

public final class Matcher implements MatchResult {
    /** The bound of a group that the JVM may have set in an attempt that it then gave up. */
    private static final int IN_DOUBT = -2;

    /** The start and end of each group of the current match, or null. */
    int[] bounds;
    private final Pattern pattern;
    private CharSequence input;
    private String text;
    /** Where the next search starts, unless the last one failed. */
    private int next;
    private boolean failed;
    /** The end of the last match, which is where the JVM resumes after a plain failure. */
    private int last;
    /** No failed attempt since the last match has begun before this index. */
    private int earliest;
    /** Whether the last search began beyond the text, after which the JVM keeps half a match. */
    private boolean overran;
    private int appended;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        reset(input);
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher reset() {
        return reset(input);
    }

    public Matcher reset(CharSequence input) {
        this.input = input;
        text = input.toString();
        bounds = null;
        next = 0;
        failed = false;
        last = 0;
        earliest = 0;
        overran = false;
        appended = 0;
        return this;
    }

    public boolean matches() {
        return search(0, Pattern.WHOLE);
    }

    public boolean lookingAt() {
        return search(0, Pattern.PREFIX);
    }

    public boolean find() {
        return failed ? findAfterFailure() : search(next, Pattern.ANYWHERE);
    }

    /** A part of a pattern that matched during the failure may have moved the JVM's position. */
    private boolean findAfterFailure() {
        if (pattern.isLiteral()) {
            return search(last, Pattern.ANYWHERE);
        }
        if (search(pattern.pattern().contains("(?<") ? 0 : earliest, Pattern.ANYWHERE)) {
            throw Native.unsupported("a regex search after a failed one");
        }
        return false;
    }

    public boolean find(int from) {
        if (from < 0 | from > Native.length(text)) {
            throw Failures.index();
        }
        return reset().search(from, Pattern.ANYWHERE);
    }

    private boolean search(int from, int cover) {
        overran = from > Native.length(text);
        bounds = overran ? null : pattern.search(text(), from, cover);
        failed = bounds == null && !overran;
        if (bounds != null) {
            last = bounds[1];
            earliest = last;
            next = last + Native.select(bounds[0] == last, 1, 0);
        } else {
            earliest = Math.min(earliest, from);
        }
        return bounds != null;
    }

    private String text() {
        if (!(input instanceof String) && !text.contentEquals(input)) {
            throw Native.unsupported("matching a text that changes");
        }
        return text;
    }

    public MatchResult toMatchResult() {
        return new Snapshot(Native.shallowCopy(this));
    }

    /** Lazy, as in the JVM: each search happens when the stream asks for the next item. */
    public Stream<MatchResult> results() {
        Stream<Matcher> attempts = Stream.generate(() -> this);
        return attempts.takeWhile((Matcher same) -> find()).map((Matcher same) -> toMatchResult());
    }

    public int groupCount() {
        return pattern.groupCount;
    }

    public int start() {
        return bound(0, 0);
    }

    public int start(int group) {
        return bound(group, 0);
    }

    public int start(String name) {
        return bound(groupNamed(name), 0);
    }

    public int end() {
        return bound(0, 1);
    }

    public int end(int group) {
        return bound(group, 1);
    }

    public int end(String name) {
        return bound(groupNamed(name), 1);
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        int start = bound(group, 0);
        return start < 0 ? null : text().substring(start, bounds[2 * group + 1]);
    }

    public String group(String name) {
        return group(groupNamed(name));
    }

    private int groupNamed(String name) {
        if (name == null) {
            throw Failures.nullPointer();
        }
        requireMatch();
        return pattern.groupNamed(name);
    }

    private int bound(int group, int side) {
        requireMatch();
        if (group < 0 | group > pattern.groupCount) {
            throw Failures.index();
        }
        if (group > 0 && bounds[2 * group] == IN_DOUBT) {
            throw Native.unsupported("a regex group inside a repetition or lookaround");
        }
        return bounds[2 * group + side];
    }

    private void requireMatch() {
        if (overran) {
            throw Native.unsupported("a regex match after the last one");
        }
        if (bounds == null) {
            throw new IllegalStateException(Native.UNKNOWN_MESSAGE);
        }
    }

    /** Escapes dollars and backslashes, so that a replacement stands for itself. */
    @Searchable
    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public String replaceFirst(String replacement) {
        if (replacement == null) {
            throw Failures.nullPointer();
        }
        return reset().find() ? finished(replaced(replacement)) : text;
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        if (replacer == null) {
            throw Failures.nullPointer();
        }
        return reset().find() ? finished(replacedBy(replacer)) : text;
    }

    public String replaceAll(String replacement) {
        if (!reset().find()) {
            return text;
        }
        String result = "";
        do {
            result += replaced(replacement);
        } while (find());
        return finished(result);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        if (replacer == null) {
            throw Failures.nullPointer();
        }
        if (!reset().find()) {
            return text;
        }
        String result = "";
        do {
            result += replacedBy(replacer);
        } while (find());
        return finished(result);
    }

    private String replacedBy(Function<MatchResult, String> replacer) {
        int[] current = bounds;
        String replacement = replacer.apply(this);
        if (bounds != current) {
            throw Native.unsupported("a replacer that moves its matcher");
        }
        return replaced(replacement);
    }

    /** A builder gives the one empty string where concatenation would make another. */
    private String finished(String result) {
        return new StringBuilder(result).append(tail()).toString();
    }

    public Matcher appendReplacement(StringBuilder target, String replacement) {
        target.append(replaced(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuffer target, String replacement) {
        target.append(replaced(replacement));
        return this;
    }

    public StringBuilder appendTail(StringBuilder target) {
        return target.append(tail());
    }

    public StringBuffer appendTail(StringBuffer target) {
        return target.append(tail());
    }

    private String tail() {
        return Native.slice(text(), appended, Native.length(text));
    }

    /** The text between the last replaced match and this one, then the replacement. */
    private String replaced(String replacement) {
        requireMatch();
        boolean plain = replacement.indexOf("$") < 0 & replacement.indexOf("\\") < 0;
        String expanded = plain ? replacement : new Replacement(replacement, this).expand();
        if (appended > bounds[0]) {
            throw Failures.index();
        }
        String skipped = Native.slice(text(), appended, bounds[0]);
        appended = bounds[1];
        return skipped + expanded;
    }

    public native String toString();
}
