package java.util.regex;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import satsy.Failures;
import satsy.Native;
import satsy.Pure;
import satsy.Searchable;

@SuppressWarnings("serial")
public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;
    public static final int CANON_EQ = 128;
    public static final int UNICODE_CHARACTER_CLASS = 256;

    /** How much of the text a match must cover. */
    static final int ANYWHERE = 0;
    static final int PREFIX = 1;
    static final int WHOLE = 2;

    final int groupCount;
    private final String regex;
    private final int flags;
    /** The one text that matches, or null. It needs no engine, so it is found in unknown text. */
    private final String literal;

    private Pattern(String regex, int flags) {
        if (flags < 0 || flags >= 2 * UNICODE_CHARACTER_CLASS) {
            throw Failures.argument();
        }
        if (regex == null) {
            throw Failures.nullPointer();
        }
        this.regex = regex;
        this.flags = flags;
        literal = Pure.regexLiteral(regex, flags);
        groupCount = literal == null ? Pure.regexGroupCount(regex, flags) : 0;
        if (groupCount < 0) {
            throw new PatternSyntaxException(null, regex, -1);
        }
    }

    /** Compiles a regular expression. */
    public static Pattern compile(String regex) {
        return new Pattern(regex, 0);
    }

    /** Compiles a regular expression with flags. */
    public static Pattern compile(String regex, int flags) {
        return new Pattern(regex, flags);
    }

    /** Tells whether a whole text matches a regular expression. */
    @Searchable
    public static boolean matches(String regex, CharSequence text) {
        return new Pattern(regex, 0).matcher(text).matches();
    }

    /** Escapes a text so that, as a regular expression, it matches only itself. */
    @Searchable
    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    /** Gives the source of the regular expression. */
    public String pattern() {
        return regex;
    }

    /** Converts the regular expression back to text. */
    public String toString() {
        return regex;
    }

    /** Prepares to look for matches in a text. */
    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text);
    }

    /** Splits a text at the matches, dropping empty pieces at the end. */
    @Searchable
    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    /** Splits a text at the matches into at most so many pieces. */
    @Searchable
    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        Matcher matcher = new Matcher(this, text);
        String[] pieces = new String[4];
        int count = 0;
        int done = 0;
        while (count + 1 != limit && matcher.find()) {
            // An empty match at the very start cuts nothing off.
            if (matcher.bounds[1] > 0) {
                pieces[count++] = text.substring(done, matcher.bounds[0]);
                done = matcher.bounds[1];
                pieces = count < pieces.length ? pieces : resized(pieces, count, 2 * count);
            }
        }
        pieces[count++] = text.substring(done);
        while (limit == 0 && done > 0 && count > 0 && pieces[count - 1].isEmpty()) {
            count--;
        }
        return resized(pieces, count, count);
    }

    private static String[] resized(String[] pieces, int count, int length) {
        String[] copy = new String[length];
        Native.arrayCopy(pieces, 0, copy, 0, count);
        return copy;
    }

    /** Splits a text at the matches, as a stream. */
    @Searchable
    public Stream<String> splitAsStream(CharSequence text) {
        if (!(text instanceof String)) {
            throw Native.unsupported("lazily splitting what is not a string");
        }
        return Arrays.stream(split(text, 0));
    }

    /** Makes a test of whether a text contains a match. */
    public Predicate<String> asPredicate() {
        return (String text) -> matcher(text).find();
    }

    /** Makes a test of whether a whole text matches. */
    public Predicate<String> asMatchPredicate() {
        return (String text) -> matcher(text).matches();
    }

    /** The start and end of each group in the first match from an index on, or null. */
    int[] search(String text, int from, int cover) {
        if (literal == null) {
            int[] bounds = Pure.regexMatch(regex, flags, text, from, cover);
            return bounds.length == 0 ? null : bounds;
        }
        int start = 0;
        boolean found;
        if (cover == ANYWHERE) {
            start = Native.find(text, literal, from);
            found = start >= 0;
        } else {
            found = cover == WHOLE ? text.equals(literal) : text.startsWith(literal);
        }
        return found ? new int[] {start, start + Native.length(literal)} : null;
    }

    boolean isLiteral() {
        return literal != null;
    }

    int groupNamed(String name) {
        int group = Pure.regexGroupNamed(regex, flags, name);
        if (group < 0) {
            throw Failures.argument();
        }
        return group;
    }
}
