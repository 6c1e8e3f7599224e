import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lists and arrays. */
public final class Sequences {
    private Sequences() { }

    /** Adds up the numbers. */
    public static long total(int[] numbers) {
        long total = 0;
        for (int number : numbers) {
            total += number;
        }
        return total;
    }

    /** Gives the arithmetic mean of the numbers. */
    public static double mean(double[] numbers) {
        return Arrays.stream(numbers).average().orElseThrow();
    }

    /** Gives the largest of the numbers that are smaller than the maximum. */
    public static int secondLargest(int[] numbers) {
        int[] ascending = Arrays.stream(numbers).distinct().sorted().toArray();
        return ascending[ascending.length - 2];
    }

    /** Gives the position of the first of the largest numbers, or -1 if there are none. */
    public static int positionOfLargest(int[] numbers) {
        int best = -1;
        for (int i = 0; i < numbers.length; i++) {
            if (best < 0 || numbers[i] > numbers[best]) {
                best = i;
            }
        }
        return best;
    }

    /** Gives the sum so far at each position. */
    public static int[] runningTotals(int[] numbers) {
        int[] totals = numbers.clone();
        for (int i = 1; i < totals.length; i++) {
            totals[i] += totals[i - 1];
        }
        return totals;
    }

    /** Gives the difference between each number and the one before it. */
    public static int[] gaps(int[] numbers) {
        return IntStream.range(1, numbers.length).map(i -> numbers[i] - numbers[i - 1]).toArray();
    }

    /** Sorts the numbers in place, from the largest to the smallest. */
    public static void sortDescending(int[] numbers) {
        for (int next = 1; next < numbers.length; next++) {
            int moved = numbers[next];
            int at = next;
            for (; at > 0 && numbers[at - 1] < moved; at--) {
                numbers[at] = numbers[at - 1];
            }
            numbers[at] = moved;
        }
    }

    /** Swaps the rows and columns of a matrix. */
    public static int[][] transpose(int[][] matrix) {
        int[][] flipped = new int[matrix.length == 0 ? 0 : matrix[0].length][matrix.length];
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < flipped.length; column++) {
                flipped[column][row] = matrix[row][column];
            }
        }
        return flipped;
    }

    /** Keeps the even numbers. */
    public static List<Integer> evens(List<Integer> numbers) {
        return numbers.stream().filter(number -> number % 2 == 0).collect(Collectors.toList());
    }

    /** Keeps the first occurrence of each item. */
    public static <T> List<T> withoutDuplicates(List<T> items) {
        return new ArrayList<>(new LinkedHashSet<>(items));
    }

    /** Keeps the items of the first list that are also in the second. */
    public static <T> List<T> itemsInBoth(List<T> first, List<T> second) {
        List<T> shared = new ArrayList<>(first);
        shared.retainAll(second);
        return shared;
    }

    /** Cuts a list into batches of one size, of which the last may be shorter. */
    public static <T> List<List<T>> batches(List<T> items, int size) {
        if (size < 1) {
            throw new IllegalArgumentException("size below 1: " + size);
        }
        List<List<T>> batches = new ArrayList<>();
        for (int start = 0; start < items.size(); start += size) {
            int end = Math.min(start + size, items.size());
            batches.add(new ArrayList<>(items.subList(start, end)));
        }
        return batches;
    }

    /** Joins a list of lists into one list. */
    public static <T> List<T> flatten(List<List<T>> lists) {
        List<T> items = new ArrayList<>();
        lists.forEach(items::addAll);
        return items;
    }
}
