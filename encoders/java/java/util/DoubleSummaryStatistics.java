package java.util;

import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private double sum;
    /** How far rounding has put the sum too high, as in Kahan's method. */
    private double excess;
    /** Kahan's method makes NaN of an infinite sum, and this one does not. */
    private double plainSum;

    public DoubleSummaryStatistics() {}

    public void accept(double number) {
        count++;
        plainSum += number;
        add(number);
        min = Math.min(min, number);
        max = Math.max(max, number);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        add(other.sum);
        add(-other.excess);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    private void add(double number) {
        double corrected = number - excess;
        double before = sum;
        sum += corrected;
        excess = sum - before - corrected;
    }

    public final long getCount() {
        return count;
    }

    public final double getSum() {
        return Double.isNaN(sum - excess) && Double.isInfinite(plainSum) ? plainSum : sum - excess;
    }

    public final double getMin() {
        return min;
    }

    public final double getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : getSum() / count;
    }

    public String toString() {
        String figures = "{count=%d, sum=%f, min=%f, average=%f, max=%f}";
        return getClass().getSimpleName()
                + String.format(figures, count, getSum(), min, getAverage(), max);
    }
}
