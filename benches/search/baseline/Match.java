import java.util.Comparator;

/** A function that satisfies every example. The less was made up for it, the better. */
record Match(String name, int cost) implements Comparable<Match> {
    /** Among equals, the short name is usually the plain variant. */
    private static final Comparator<Match> BEST_FIRST = Comparator.comparingInt(Match::cost)
            .thenComparingInt(match -> match.name().length())
            .thenComparing(Match::name);

    @Override
    public int compareTo(Match other) {
        return BEST_FIRST.compare(this, other);
    }
}
