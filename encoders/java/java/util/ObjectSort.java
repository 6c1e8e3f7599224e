package java.util;

import satsy.Native;

/**
 * A stable sort.
 *
 * <p>A short range is sorted with the very comparisons that the JVM makes, so even a comparator
 * that breaks its contract gives the JVM's result. A long range is merged in another way, so a
 * comparator that is then seen to contradict itself is unsupported.
 */
final class ObjectSort {
    private static final int LONG_RANGE = 32;

    private ObjectSort() {}

    /** Sorts in natural order when {@code order} is null. */
    @SuppressWarnings("unchecked")
    static void sort(Object[] items, int from, int to, Comparator<?> order) {
        Comparator<Object> comparator = (Comparator<Object>) order;
        if (order == null) {
            comparator = NaturalOrder.ascending();
        }
        if (to - from >= LONG_RANGE) {
            mergeSort(items, from, to, new Object[to - from], comparator);
            checkConsistent(items, from, to, comparator);
        } else if (to - from > 1) {
            insertionSort(items, from, to, comparator);
        }
    }

    private static void insertionSort(Object[] items, int from, int to, Comparator<Object> order) {
        for (int next = sortFirstRun(items, from, to, order); next < to; next++) {
            Object item = items[next];
            int low = from;
            int high = next;
            while (low < high) {
                int middle = (low + high) / 2;
                if (order.compare(item, items[middle]) < 0) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            Native.arrayCopy(items, low, items, low + 1, next - low);
            items[low] = item;
        }
    }

    /** Finds where the opening rise or strict fall ends, and turns a fall around. */
    private static int sortFirstRun(Object[] items, int from, int to, Comparator<Object> order) {
        boolean falls = order.compare(items[from + 1], items[from]) < 0;
        int end = from + 2;
        while (end < to && (order.compare(items[end], items[end - 1]) < 0) == falls) {
            end++;
        }
        for (int low = from, high = end - 1; falls && low < high; low++, high--) {
            Object item = items[low];
            items[low] = items[high];
            items[high] = item;
        }
        return end;
    }

    private static void mergeSort(
            Object[] items, int from, int to, Object[] spare, Comparator<Object> order) {
        if (to - from < LONG_RANGE) {
            insertionSort(items, from, to, order);
            return;
        }
        int middle = (from + to) / 2;
        mergeSort(items, from, middle, spare, order);
        mergeSort(items, middle, to, spare, order);
        int count = middle - from;
        Native.arrayCopy(items, from, spare, 0, count);
        for (int left = 0, right = middle, place = from; left < count; place++) {
            boolean takesRight = right < to && order.compare(items[right], spare[left]) < 0;
            items[place] = takesRight ? items[right++] : spare[left++];
        }
    }

    private static void checkConsistent(
            Object[] items, int from, int to, Comparator<Object> order) {
        for (int i = from + 1; i < to; i++) {
            int forward = order.compare(items[i - 1], items[i]);
            int backward = order.compare(items[i], items[i - 1]);
            boolean isMutual = forward < 0 && backward > 0 || forward == 0 && backward == 0;
            if (!isMutual || order.compare(items[from], items[i]) > 0) {
                throw Native.unsupported("a long sort by a comparator that contradicts itself");
            }
        }
    }
}
