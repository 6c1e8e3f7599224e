package probes;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Math.*;
import static probes.LanguageNeighbour.Unit.METRE;
import static probes.LanguageNeighbour.scale;

import probes.LanguageNeighbour.Tally;

/** Static fields, their initialisers, imports and calls into another file. */
public class LanguageStatics {
    private static final class Ordered {
        static int early = peek();
        static int late = 5;
        static final int CONSTANT = 7;
        static final long[] SQUARES = new long[6];
        static final String LOG;
        static double unset;

        static {
            for (int i = 0; i < SQUARES.length; i++) {
                SQUARES[i] = i * i + late;
            }
            late *= 2;
            LOG = "late " + late;
        }

        static int last = late++;

        static int peek() {
            return late + CONSTANT;
        }
    }

    private static final class Singleton {
        static final Singleton INSTANCE = new Singleton();
        static int made = 10;

        final int seen = made;
    }

    private static final class Broken {
        static final int CONSTANT = 3 * 4;
        static final String NAME = "broken" + CONSTANT;
        static final int FAILS = (new int[0])[0];
    }

    private static class Parent {
        static final int[] SHARED = {1, 2};
        static int scratch;
    }

    private static final class Child extends Parent {
        static final int DERIVED = SHARED[1] * 10;
    }

    public static String initialisersRunInOrder(int seed) {
        return Ordered.last + " " + Ordered.early + " " + Ordered.late + Ordered.LOG + Ordered.unset
                + Ordered.SQUARES[new Dice(seed).between(0, 6)];
    }

    public static String instanceMadeDuringInitialisation(int seed) {
        return Singleton.INSTANCE.seen + " " + new Singleton().seen;
    }

    public static String constantsNeedNoInitialisation(int seed) {
        return Broken.NAME + Broken.CONSTANT;
    }

    public static String inheritedStaticFields(int seed) {
        Child.scratch = seed;
        Parent.scratch += Child.DERIVED;
        return Child.scratch++ + " " + Parent.scratch + (Child.SHARED == Parent.SHARED);
    }

    public static String staticImports(int seed) {
        return max(seed, 3) + " " + abs(-2.5) + " " + (MAX_VALUE + seed) + " " + scale(seed) + " "
                + scale("s") + METRE + (PI > 3);
    }

    public static String ownMethodShadowsAnImport(int seed) {
        return min(seed, 2);
    }

    public static String qualifiedNames(int seed) {
        probes.LanguageNeighbour.Tally tally = new Tally().add(seed).add(LanguageNeighbour.FACTOR);
        java.lang.String unit = probes.LanguageNeighbour.Unit.FOOT.name();
        return tally.total + unit + java.lang.Math.max(1L, seed);
    }

    public static String variableShadowsAType(int seed) {
        Tally Ordered = new Tally().add(seed);
        int scale = 2;
        return Ordered.total + " " + scale(scale);
    }

    private static String min(int a, int b) {
        return "own " + a + b;
    }

    static class Registry {
        static final java.util.List<String> NAMES = new java.util.ArrayList<>();
    }

    static class Plugin {
        static {
            Registry.NAMES.add("plugin");
        }

        static int count() {
            return Registry.NAMES.size();
        }
    }

    static class Doomed {
        static final int VALUE = parse("x");

        static int parse(String text) {
            return Integer.parseInt(text);
        }
    }

    public static String anInitialiserChangesAnotherClassOrUnsupported(int seed) {
        return "" + Plugin.count();
    }

    public static String anInitialiserThrowsOrUnsupported(int seed) {
        return "" + Doomed.parse("1");
    }
}
