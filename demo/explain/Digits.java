/** The decimal digits of numbers. */
public final class Digits {
    private Digits() {}

    /** Adds up the digits of a number that is not negative. */
    public static int sum(int number) {
        int total = 0;
        while (number > 0) {
            total += number % 10;
            number /= 10;
        }
        return total;
    }
}
