package java.util;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

public class LongSummaryStatistics implements LongConsumer, IntConsumer {
    private long count;
    private long sum;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    public LongSummaryStatistics() {}

    public void accept(int number) {
        accept((long) number);
    }

    public void accept(long number) {
        count++;
        sum += number;
        min = Math.min(min, number);
        max = Math.max(max, number);
    }

    public void combine(LongSummaryStatistics other) {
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

    public final long getMin() {
        return min;
    }

    public final long getMax() {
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
