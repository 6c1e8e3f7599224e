import java.util.ArrayList;
import java.util.List;

/** Arithmetic, and numbers as people write them. */
public final class Numbers {
    private static final int[] ROMAN_VALUES = {
        1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1
    };
    private static final String[] ROMAN_SYMBOLS = {
        "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"
    };

    private Numbers() { }

    /** Gives the greatest common divisor of two integers. */
    public static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
    }

    /** Gives the least common multiple of two integers. */
    public static long leastCommonMultiple(int a, int b) {
        return a == 0 || b == 0 ? 0 : Math.abs((long) a / greatestCommonDivisor(a, b) * b);
    }

    /** Multiplies the integers from 1 to n. */
    public static long factorial(int n) {
        if (n < 0) {
            throw new IllegalArgumentException("negative: " + n);
        }
        long product = 1;
        for (int factor = 2; factor <= n; factor++) {
            product = Math.multiplyExact(product, (long) factor);
        }
        return product;
    }

    /** Gives the nth Fibonacci number, where the zeroth is 0 and the first is 1. */
    public static long fibonacci(int n) {
        if (n < 0) {
            throw new IllegalArgumentException("negative: " + n);
        }
        long previous = 1;
        long current = 0;
        for (int i = 0; i < n; i++) {
            long next = Math.addExact(previous, current);
            previous = current;
            current = next;
        }
        return current;
    }

    /** Tells whether a number is prime. */
    public static boolean isPrime(int number) {
        for (int divisor = 2; divisor <= number / divisor; divisor++) {
            if (number % divisor == 0) {
                return false;
            }
        }
        return number > 1;
    }

    /** Lists the prime factors of a number from the smallest up, with repeats. */
    public static List<Integer> primeFactors(int number) {
        List<Integer> factors = new ArrayList<>();
        int rest = number;
        for (int divisor = 2; divisor <= rest / divisor; divisor++) {
            while (rest % divisor == 0) {
                factors.add(divisor);
                rest /= divisor;
            }
        }
        if (rest > 1) {
            factors.add(rest);
        }
        return factors;
    }

    /** Adds up the decimal digits of a number. */
    public static int digitSum(long number) {
        int sum = 0;
        for (long rest = number; rest != 0; rest /= 10) {
            sum += (int) Math.abs(rest % 10);
        }
        return sum;
    }

    /** Rounds a number up to the next multiple of a positive step. */
    public static int roundUpToMultiple(int number, int step) {
        int remainder = Math.floorMod(number, step);
        return remainder == 0 ? number : number + step - remainder;
    }

    /** Tells what percentage of the whole a part is. */
    public static double percentage(double part, double whole) {
        return 100 * part / whole;
    }

    /** Converts a temperature from degrees Celsius to degrees Fahrenheit. */
    public static double celsiusToFahrenheit(double celsius) {
        return celsius * 9 / 5 + 32;
    }

    /** Writes a number as an English ordinal, such as 1st or 12th. */
    public static String ordinal(int number) {
        int lastTwo = Math.abs(number % 100);
        return number + switch (lastTwo / 10 == 1 ? 0 : lastTwo % 10) {
            case 1 -> "st";
            case 2 -> "nd";
            case 3 -> "rd";
            default -> "th";
        };
    }

    /** Writes a number from 1 to 3999 in Roman numerals. */
    public static String toRoman(int number) {
        if (number < 1 || number > 3999) {
            throw new IllegalArgumentException("no Roman numeral for " + number);
        }
        StringBuilder numeral = new StringBuilder();
        int rest = number;
        for (int i = 0; i < ROMAN_VALUES.length; i++) {
            numeral.append(ROMAN_SYMBOLS[i].repeat(rest / ROMAN_VALUES[i]));
            rest %= ROMAN_VALUES[i];
        }
        return numeral.toString();
    }

    /** Writes a number with a comma between each group of three digits. */
    public static String groupThousands(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        int firstDigit = number < 0 ? 1 : 0;
        for (int at = digits.length() - 3; at > firstDigit; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}
