package java.util;

import java.util.function.IntConsumer;

public class IntSummaryStatistics implements IntConsumer {
    private long count;
    private long sum;
    private int min = Integer.MAX_VALUE;
    private int max = Integer.MIN_VALUE;

    public IntSummaryStatistics() {}

    public void accept(int number) {
        count++;
        sum += number;
        min = Math.min(min, number);
        max = Math.max(max, number);
    }

    public void combine(IntSummaryStatistics other) {
        count += other.count;
        sum += other.sum;
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getCount() {
        return count;
    }

    public final long getSum() {
        return sum;
    }

    public final int getMin() {
        return min;
    }

    public final int getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : (double) sum / count;
    }

    public String toString() {
        String figures = "{count=%d, sum=%d, min=%d, average=%f, max=%d}";
        return getClass().getSimpleName()
                + String.format(figures, count, getSum(), min, getAverage(), max);
    }
}
