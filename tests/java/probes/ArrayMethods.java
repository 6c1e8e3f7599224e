package probes;

import java.util.Arrays;

/** The methods of Arrays, which come once for each item type. */
public class ArrayMethods {
    private static double[] draw(Dice dice) {
        double[] numbers = new double[dice.flip() ? dice.between(0, 3) : dice.between(0, 30)];
        Arrays.setAll(numbers, index -> dice.flip() ? dice.between(0, 2) : dice.anyDouble());
        return numbers;
    }

    private static int index(Dice dice) {
        return dice.between(-1, 9);
    }

    public static String ofInts(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        int[] array = new int[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (int) numbers[i];
        }
        int[] other = seed % 9 == 0 ? null : array.clone();
        int item = dice.between(0, 3);
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofLongs(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        long[] array = new long[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (long) numbers[i];
        }
        long[] other = seed % 9 == 0 ? null : array.clone();
        long item = dice.between(0, 3);
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofDoubles(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        double[] array = new double[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = numbers[i];
        }
        double[] other = seed % 9 == 0 ? null : array.clone();
        double item = dice.between(0, 3);
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofFloats(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        float[] array = new float[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (float) (numbers[i] % 1000);
        }
        float[] other = seed % 9 == 0 ? null : array.clone();
        float item = dice.between(0, 3);
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofChars(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        char[] array = new char[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (char) numbers[i];
        }
        char[] other = seed % 9 == 0 ? null : array.clone();
        char item = (char) dice.between(0, 3);
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofShorts(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        short[] array = new short[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (short) numbers[i];
        }
        short[] other = seed % 9 == 0 ? null : array.clone();
        short item = (short) dice.between(0, 3);
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofBytes(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        byte[] array = new byte[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = (byte) numbers[i];
        }
        byte[] other = seed % 9 == 0 ? null : array.clone();
        byte item = (byte) dice.between(0, 3);
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofBooleans(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        boolean[] array = new boolean[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = numbers[i] > 1;
        }
        boolean[] other = seed % 9 == 0 ? null : array.clone();
        boolean item = dice.flip();
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String ofObjects(int seed) {
        Dice dice = new Dice(seed);
        double[] numbers = draw(dice);
        String[] array = new String[numbers.length];
        for (int i = 0; i < array.length; i++) {
            array[i] = "" + numbers[i];
        }
        String[] other = seed % 9 == 0 ? null : array.clone();
        String item = dice.pick("1.0", "2");
        return Transcript.of(
                () -> Arrays.toString(other) + Arrays.hashCode(other),
                () -> Arrays.copyOf(array, index(dice)),
                () -> Arrays.copyOfRange(array, index(dice), index(dice)),
                Script.act(() -> Arrays.fill(array, index(dice), index(dice), item)),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice))),
                () -> Arrays.equals(array, other) + " " + Arrays.compare(array, other),
                () -> Arrays.mismatch(array, other),
                () -> array,
                () -> Arrays.binarySearch(array, index(dice), index(dice), item),
                Script.act(() -> Arrays.sort(array)),
                () -> Arrays.binarySearch(array, item) + Arrays.toString(array),
                Script.act(() -> Arrays.fill(other, item)),
                () -> other);
    }

    public static String withComparators(int seed) {
        Dice dice = new Dice(seed);
        Integer[] array = Script.numbers(dice, 14).toArray(new Integer[0]);
        return Script.run(dice, array,
                Script.act(() -> Arrays.sort(array, Script.order(dice))),
                Script.act(() -> Arrays.sort(array, index(dice), index(dice), Script.order(dice))),
                Script.act(() -> Arrays.setAll(array, index -> index * seed % 11)),
                () -> Arrays.binarySearch(array, 4, Script.order(dice)),
                () -> Arrays.binarySearch(array, index(dice), index(dice), 4, Script.order(dice)),
                () -> Arrays.copyOf(array, index(dice), Number[].class),
                () -> Arrays.copyOf(array, index(dice), String[].class),
                () -> Arrays.stream(array).count(),
                () -> Arrays.stream(array, index(dice), index(dice)).toList());
    }

    public static String nested(int seed) {
        Dice dice = new Dice(seed);
        int[] ints = new int[dice.between(0, 2)];
        long[] longs = new long[2];
        Arrays.setAll(ints, index -> dice.between(0, 1));
        Arrays.setAll(longs, index -> index - 1L);
        Object[] left = {ints, new Object[] {longs, "a", null}};
        Object[] right = {new int[1], new Object[] {longs.clone(), "a", null}};
        Object[] ring = {left, null};
        ring[1] = ring;
        return Arrays.deepEquals(left, right) + " " + Arrays.deepHashCode(left)
                + Arrays.deepToString(ring);
    }
}
