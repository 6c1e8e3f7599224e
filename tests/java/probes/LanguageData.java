package probes;

import java.util.function.IntBinaryOperator;

/** Records, enums and patterns. */
public class LanguageData {
    private static final String text = "field";

    private record Range(int low, int high) {
        static final Range EMPTY = new Range(0);

        Range {
            if (low > high + 10) {
                throw new IllegalArgumentException();
            }
            high = low > high ? low : high;
        }

        Range(int only) {
            this(only, only);
        }

        int width() {
            return high - low;
        }
    }

    private record Mixed(char letter, double share, boolean flag, long big, String name) { }

    private record Pair<A, B>(A first, B second) {
        Pair<B, A> swapped() {
            return new Pair<>(second, first);
        }
    }

    private record Guarded(String name, int... scores) {
        Guarded(String name, int... scores) {
            this.name = name + "!";
            this.scores = scores.clone();
        }

        @Override
        public String name() {
            return "<" + name + ">";
        }
    }

    private sealed interface Term permits Literal, Sum { }

    private record Literal(int value) implements Term { }

    private record Sum(Term left, Term right) implements Term { }

    private enum Operator implements IntBinaryOperator {
        PLUS('+') {
            @Override
            public int applyAsInt(int a, int b) {
                return a + b;
            }
        },
        OVER('/', 2) {
            @Override
            public int applyAsInt(int a, int b) {
                return a / b;
            }

            @Override
            public String toString() {
                return "over" + rank + super.toString();
            }
        };

        final char symbol;
        final double rank;

        Operator(char symbol) {
            this(symbol, 1);
        }

        Operator(char symbol, double rank) {
            this.symbol = symbol;
            this.rank = rank;
        }
    }

    private enum Season {
        SPRING, SUMMER, AUTUMN, WINTER;

        private static final Season[] ALL = values();
        private final String label = name() + ordinal();

        Season next() {
            return ALL[(ordinal() + 1) % ALL.length];
        }
    }

    public static String compactConstructor(int seed) {
        Dice dice = new Dice(seed);
        Range range = new Range(dice.between(0, 20), dice.between(0, 20));
        return range + " " + range.width() + range.high() + Range.EMPTY;
    }

    public static String generatedMembers(int seed) {
        Dice dice = new Dice(seed);
        double share = dice.anyDouble();
        Mixed a = new Mixed(dice.unit(), share, dice.flip(), dice.anyLong(), dice.pick("n", null));
        Mixed b = new Mixed(a.letter(), dice.flip() ? share : -share, a.flag(), a.big(), a.name());
        return a + " " + a.equals(b) + a.equals(null) + a.equals("a") + (a == b) + a.hashCode();
    }

    public static String genericRecord(int seed) {
        var pair = new Pair<>(seed, new Pair<>('c', 1.5f));
        return pair.swapped() + " " + (pair.second().first() + pair.first())
                + pair.equals(pair.swapped().swapped());
    }

    public static String explicitRecordMembers(int seed) {
        Guarded guarded = new Guarded("g", seed, 2);
        return guarded.name() + guarded.name + guarded.scores()[0]
                + guarded.equals(new Guarded("g", seed, 2));
    }

    public static String enumBodies(int seed) {
        Dice dice = new Dice(seed);
        Operator operator = Operator.values()[dice.between(0, 1)];
        return operator + " " + operator.name() + operator.symbol + operator.rank
                + operator.applyAsInt(seed, dice.between(0, 3));
    }

    public static String enumMembers(int seed) {
        Season season = Season.values()[new Dice(seed).between(0, 3)];
        Season.values()[0] = null;
        return season.next().label + season.compareTo(Season.SUMMER) + (season == Season.WINTER)
                + season.equals(Season.SPRING) + Season.values()[0];
    }

    public static String enumByName(int seed) {
        return "" + Season.valueOf(new Dice(seed).pick("SPRING", "WINTER", "winter", "", null));
    }

    public static String patternsOverASealedType(int seed) {
        return "" + total(new Sum(new Literal(seed), new Sum(new Literal(2), new Literal(3))));
    }

    public static String patternInsideACondition(int seed) {
        Object value = anything(seed);
        boolean longText = value instanceof String s && s.length() > 2;
        boolean small = !(value instanceof Integer s) || s < 10;
        return "" + longText + small + (value instanceof final Character s ? s + 1 : -1);
    }

    public static String patternOutlivesAnEarlyExit(int seed) {
        if (!(anything(seed) instanceof String text)) {
            return text;
        }
        return text + "!";
    }

    public static String patternEndsWithItsBranch(int seed) {
        String log = "";
        if (anything(seed) instanceof String text) {
            log += text;
        } else {
            log += text;
        }
        return log + text;
    }

    public static String patternOutlivesALoop(int seed) {
        int tries = 0;
        while (!(anything(seed + tries) instanceof Integer found)) {
            tries++;
        }
        return found / 2 + " " + tries;
    }

    private static Object anything(int seed) {
        Object[] values = {"ab", "abcd", 5, 50, 'c', null};
        return values[new Dice(seed).between(0, 5)];
    }

    private static int total(Term term) {
        if (term instanceof Sum sum) {
            return total(sum.left()) + total(sum.right());
        }
        return ((Literal) term).value();
    }
}
