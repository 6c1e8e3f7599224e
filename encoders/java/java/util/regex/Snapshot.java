package java.util.regex;

/** One match, held by a matcher that nobody else can move. */
final class Snapshot implements MatchResult {
    private final Matcher match;

    Snapshot(Matcher match) {
        this.match = match;
    }

    public int start() {
        return match.start();
    }

    public int start(int group) {
        return match.start(group);
    }

    public int end() {
        return match.end();
    }

    public int end(int group) {
        return match.end(group);
    }

    public String group() {
        return match.group();
    }

    public String group(int group) {
        return match.group(group);
    }

    public int groupCount() {
        return match.groupCount();
    }
}
