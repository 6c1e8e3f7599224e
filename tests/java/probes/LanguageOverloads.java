package probes;

/** Which overload a call means, and boxing. */
public class LanguageOverloads {
    private static class Base {
        String take(long value) {
            return "base long";
        }

        String take(Object value) {
            return "base object";
        }
    }

    private static final class Derived extends Base {
        String take(double value) {
            return "derived double";
        }

        String take(String value) {
            return "derived string";
        }
    }

    public static String wideningComesBeforeBoxing(int seed) {
        byte b = 1;
        return phase(b) + phase('c') + phase(seed) + phase(1L) + phase(1f) + phase(true)
                + phase(Integer.valueOf(seed)) + phase(Short.valueOf(b)) + phase() + phase(1, 2);
    }

    public static String narrowestPrimitiveWins(int seed) {
        byte b = 1;
        return width(b) + width('c') + width(seed) + width(1L) + width(1f) + width(1d)
                + width(Character.valueOf('c')) + width(Long.valueOf(3));
    }

    public static String mostSpecificReferenceWins(int seed) {
        Object hidden = "text";
        CharSequence sequence = "text";
        return reference("text") + reference(hidden) + reference(sequence) + reference(null)
                + reference(new StringBuilder()) + reference(seed) + reference((Object) null);
    }

    public static String arraysAsArguments(int seed) {
        return array(new int[0]) + array(new long[0]) + array(new String[0]) + array(new int[0][0])
                + array(new Integer[0]) + array(new char[0]);
    }

    public static String variableArity(int seed) {
        String[] texts = {"a", "b"};
        return count() + count(1) + count(1, "b", null) + count((Object[]) texts)
                + count((Object) texts) + count(new int[] {1, 2}) + count((Object[]) null)
                + count((Object) null) + count(texts, texts);
    }

    public static String variableArityConvertsEachArgument(int seed) {
        return total("sum") + total("sum", seed, 'a', 2L, Integer.valueOf(3))
                + total("sum", new double[] {0.5});
    }

    public static String mostSpecificVariableArityWins(int seed) {
        return spread() + spread(1, 2) + spread(1, 2L) + spread('a') + words("a", "b")
                + words("a", 1) + words();
    }

    public static String inheritedOverloadsCompete(int seed) {
        Derived derived = new Derived();
        Base base = derived;
        return derived.take(seed) + derived.take(1f) + derived.take("s") + base.take("s")
                + base.take(1f);
    }

    public static String genericOverloads(int seed) {
        return bounded(seed) + bounded("s") + bounded(new int[0]) + bounded(new String[0])
                + viaVariable("s") + reference(same("s")) + width(same(1));
    }

    public static String boxesKeepTheirClass(int seed) {
        Object[] boxes = {seed, (long) seed, (short) 1, (byte) 1, 'c', 1f, 1d, true, "s"};
        String log = "";
        for (Object box : boxes) {
            log += (box instanceof Integer ? "I" : "") + (box instanceof Long ? "J" : "")
                    + (box instanceof Short ? "S" : "") + (box instanceof Byte ? "B" : "")
                    + (box instanceof Character ? "C" : "") + (box instanceof Float ? "F" : "")
                    + (box instanceof Number ? "N" : "") + (box instanceof Comparable ? "<" : "")
                    + box.equals(seed) + box + " ";
        }
        return log;
    }

    public static String castsOfBoxes(int seed) {
        Object[] boxes = {seed, 5L, 'c', null, 2.5};
        Dice dice = new Dice(seed);
        Object box = boxes[dice.between(0, 4)];
        Integer known = 7;
        return (double) known + " " + (dice.flip() ? "" + (int) box : "" + (Long) box);
    }

    public static String nullCannotBeUnboxed(int seed) {
        Integer none = null;
        Boolean unknown = null;
        int[] items = {1};
        return switch (new Dice(seed).between(0, 8)) {
            case 0 -> "" + (none + 1);
            case 1 -> "" + (none == 1);
            case 2 -> unknown ? "yes" : "no";
            case 3 -> width(none);
            case 4 -> "" + items[none];
            case 5 -> "" + !unknown;
            case 6 -> "" + (true && unknown);
            case 7 -> "" + unboxed(none);
            default -> "" + none + (none == null) + unknown;
        };
    }

    public static String smallBoxesAreShared(int seed) {
        Dice dice = new Dice(seed);
        Integer a = dice.between(126, 127);
        Integer b = dice.between(126, 127);
        Integer large = 1000;
        Long wide = 1000L;
        Boolean flag = dice.flip();
        return "" + (a == b) + (a != b) + (large == 1000) + (large <= wide) + (a == large)
                + (flag == Boolean.TRUE);
    }

    public static String largeBoxesAreNotSharedOrUnsupported(int seed) {
        Integer a = 1000 + seed;
        Integer b = 1000 + seed;
        Double x = 1.0;
        Double y = 1.0;
        return "" + (a == b) + (x == y);
    }

    private static int unboxed(Integer value) {
        return value;
    }

    private static String phase(long value) {
        return "long ";
    }

    private static String phase(Integer value) {
        return "Integer ";
    }

    private static String phase(Object value) {
        return "Object ";
    }

    private static String phase(int... values) {
        return "int... ";
    }

    private static String width(short value) {
        return "short" + value;
    }

    private static String width(int value) {
        return "int" + value;
    }

    private static String width(float value) {
        return "float" + value;
    }

    private static String width(double value) {
        return "double" + value;
    }

    private static String reference(Object value) {
        return "Object ";
    }

    private static String reference(CharSequence value) {
        return "CharSequence ";
    }

    private static String reference(String value) {
        return "String ";
    }

    private static String array(Object value) {
        return "Object ";
    }

    private static String array(Object[] value) {
        return "Object[] ";
    }

    private static String array(Number[] value) {
        return "Number[] ";
    }

    private static String array(long[] value) {
        return "long[] ";
    }

    private static String count(Object... values) {
        return values == null ? "null " : values.length + " ";
    }

    private static String total(String label, double... values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return label + sum;
    }

    private static String spread(int... values) {
        return "int... ";
    }

    private static String spread(long... values) {
        return "long... ";
    }

    private static String words(String... values) {
        return "String... ";
    }

    private static String words(Object... values) {
        return "Object... ";
    }

    private static <T> String bounded(T value) {
        return "T ";
    }

    private static <T extends Number> String bounded(T value) {
        return "Number ";
    }

    private static <T> String bounded(T[] values) {
        return "T[] ";
    }

    private static <T extends CharSequence> String viaVariable(T value) {
        return reference(value);
    }

    private static <T> T same(T value) {
        return value;
    }
}
