package probes;

/** Seeded random values, from arithmetic alone, so the JVM and the evaluator draw the same. */
final class Dice {
    private static final int[] EDGES = {
        0, 1, -1, 2, 127, 128, -128, 255, 65535, 65536, 2147483647, -2147483648
    };
    private static final String UNITS = "aabbcABZ019  ,.-_@\t\n\u00e9\u00df\u0130\u03a3\u4e2d";

    private long state;

    Dice(int seed) {
        // Mixed once, so that no seed draws what its neighbour does a step later.
        state = seed;
        state = bits();
    }

    long bits() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** From {@code low} to {@code high}, both included. */
    int between(int low, int high) {
        return low + (int) ((bits() >>> 1) % (high - low + 1L));
    }

    boolean flip() {
        return bits() < 0;
    }

    /** Small, at an edge or anywhere, with equal chances. */
    int anyInt() {
        switch (between(0, 2)) {
            case 0:
                return between(-20, 20);
            case 1:
                return EDGES[between(0, EDGES.length - 1)];
            default:
                return (int) bits();
        }
    }

    long anyLong() {
        if (between(0, 7) == 0) {
            return flip() ? 0x7fffffffffffffffL : 0x8000000000000000L;
        }
        return flip() ? anyInt() : bits();
    }

    double anyDouble() {
        switch (between(0, 9)) {
            case 0:
                return between(-1, 1) / 0.0;
            case 1:
                return flip() ? 0.0 : -0.0;
            case 2:
            case 3:
                return anyInt();
            default:
                return between(-100000, 100000) / (flip() ? 8.0 : 1000.0);
        }
    }

    char unit() {
        return UNITS.charAt(between(0, UNITS.length() - 1));
    }

    /** Up to {@code longest} characters, now and then one outside the Basic Multilingual Plane. */
    String text(int longest) {
        String text = "";
        for (int left = between(0, longest); left > 0; left--) {
            text += between(0, 30) == 0 ? "\ud83d\ude00" : "" + unit();
        }
        return text;
    }

    int[] ints(int longest) {
        int[] items = new int[between(0, longest)];
        for (int i = 0; i < items.length; i++) {
            items[i] = between(-9, 20);
        }
        return items;
    }

    String pick(String... choices) {
        return choices[between(0, choices.length - 1)];
    }
}
