package probes;

/** Creating, declaring, sharing and casting arrays. */
public class LanguageArrays {
    private static final int PRIMES[] = {2, 3, 5}, COUNT = 3;

    public static String defaults(int seed) {
        return "" + (new int[1])[0] + (new long[1])[0] + (new double[1])[0] + (new float[1])[0]
                + (new boolean[1])[0] + (int) (new char[1])[0] + (new byte[1])[0]
                + (new String[1])[0] + (new Integer[1])[0] + ((new int[1][])[0] == null);
    }

    public static String severalDimensions(int seed) {
        Dice dice = new Dice(seed);
        long[][][] cube = new long[dice.between(0, 3)][dice.between(-1, 3)][];
        int[][] grid = new int[2][3];
        grid[0][1] = 5;
        return cube.length + " " + grid[1][1] + grid[0][1] + cube[0].length + (cube[0][0] == null);
    }

    public static String jagged(int seed) {
        int[][] rows = new int[new Dice(seed).between(1, 5)][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new int[i + 1];
            rows[i][0] = rows[i][i] = 1;
            for (int j = 1; j < i; j++) {
                rows[i][j] = rows[i - 1][j - 1] + rows[i - 1][j];
            }
        }
        int[][] written = {{}, {1, 2,}, null, rows[rows.length - 1]};
        return show(written[0]) + show(written[1]) + show(written[3]);
    }

    public static String declaratorsInTheStyleOfC(int seed) {
        int plain = seed, row[] = {1, 2}, grid[][] = {{3}, {4}};
        int[] first = {5}, second[] = {{6}};
        String log = "";
        for (int line[] : grid) {
            log += line[0];
        }
        return log + plain + row[1] + first[0] + second[0][0] + doubled(row)[1] + PRIMES[COUNT - 1];
    }

    public static String aliasesAndClones(int seed) {
        int[][] grid = {{seed}, {2}};
        int[][] shallow = grid.clone();
        int[] copy = grid[0].clone();
        int[] alias = grid[0];
        alias[0]++;
        shallow[1] = copy;
        return show(grid[0]) + show(grid[1]) + show(shallow[0]) + show(copy) + (alias == grid[0])
                + (copy == alias) + copy.equals(alias) + alias.equals(grid[0]);
    }

    public static String covariantStores(int seed) {
        Dice dice = new Dice(seed);
        Object[][] arrays = {new String[1], new Number[1], new Object[1], new int[1][]};
        Object[] values = {"s", 1, null, new int[0], new long[0]};
        Object[] array = arrays[dice.between(0, 3)];
        array[0] = values[dice.between(0, 4)];
        return "stored " + (array[0] == null);
    }

    public static String typesAtRunTime(int seed) {
        Object[] values = {new int[0], new String[0], new int[0][], new Object[0], "s", null};
        Object value = values[new Dice(seed).between(0, 5)];
        return "" + (value instanceof int[]) + (value instanceof long[])
                + (value instanceof Object[]) + (value instanceof CharSequence[])
                + (value instanceof int[][]) + (value instanceof Cloneable)
                + (value instanceof java.io.Serializable);
    }

    public static String castsOfArrays(int seed) {
        Object[] values = {new int[1], new String[2], new Object[] {"s"}, null};
        return "" + ((String[]) values[new Dice(seed).between(0, 3)]).length;
    }

    public static String indicesArePromoted(int seed) {
        int[] counts = new int['z' + 1];
        char letter = (char) new Dice(seed).between('v', '|');
        byte small = 3;
        Integer boxed = 3;
        counts[letter]++;
        counts[small] = 4;
        return counts['z'] + " " + counts[boxed] + new char[letter].length;
    }

    public static String genericVariableArityHasTheInferredType(int seed) {
        Object texts = arrayOf("a", "b");
        Object numbers = arrayOf(1, 2);
        return "" + (texts instanceof String[]) + (numbers instanceof Integer[])
                + arrayOf("abc")[0].length();
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static <T> T[] arrayOf(T... items) {
        return items;
    }

    private static int doubled(int items[])[] {
        return new int[] {items[0] * 2, items[1] * 2};
    }

    private static String show(int[] items) {
        String text = "[";
        for (int item : items) {
            text += item + " ";
        }
        return text + "]";
    }
}
