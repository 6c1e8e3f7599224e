package probes;

/** What {@link LanguageStatics} reaches in another file. */
final class LanguageNeighbour {
    static final short FACTOR = 1 << 4;

    enum Unit { METRE, FOOT }

    static final class Tally {
        long total;

        Tally add(long amount) {
            total += amount;
            return this;
        }
    }

    private LanguageNeighbour() { }

    static double scale(double value) {
        return value * FACTOR;
    }

    static String scale(String value) {
        return value + FACTOR;
    }
}
