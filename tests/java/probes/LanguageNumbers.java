package probes;

/** Promotion, overflow, shifts, casts and the typing of conditional expressions. */
public class LanguageNumbers {
    private static final int SMALL = 'a' + 1;

    public static String intArithmetic(int seed) {
        Dice dice = new Dice(seed);
        int a = dice.anyInt();
        int b = dice.anyInt();
        return (a + b) + " " + (a - b) + " " + a * b + " " + -a + " " + a / b + " " + a % b;
    }

    public static String longArithmetic(int seed) {
        Dice dice = new Dice(seed);
        long a = dice.anyLong();
        long b = dice.anyLong();
        return (a + b) + " " + (a - b) + " " + a * b + " " + -a + " " + a / b + " " + a % b;
    }

    public static String doubleArithmetic(int seed) {
        Dice dice = new Dice(seed);
        double a = dice.anyDouble();
        double b = dice.anyDouble();
        return (a + b) + " " + (a - b) + " " + a * b + " " + -a + " " + a / b + " " + a % b;
    }

    public static String floatArithmetic(int seed) {
        Dice dice = new Dice(seed);
        float a = (float) dice.anyDouble();
        float b = (float) dice.anyDouble();
        return (double) (a + b) + " " + (double) (a * b) + " " + (double) (a / b) + " "
                + (double) (a % b) + " " + a * 0.1;
    }

    public static String smallestOverMinusOne(int seed) {
        int least = -2147483648;
        long leastLong = -9223372036854775808L;
        int divisor = new Dice(seed).flip() ? -1 : 1;
        return least / divisor + " " + least % divisor + " " + leastLong / divisor + " "
                + leastLong % divisor + " " + -least + " " + -leastLong;
    }

    public static String rareLiteralsOrUnsupported(int seed) {
        return 0_7 + " " + 0x.4p-2f + " " + 09.5 + " " + 010d;
    }

    public static String promotion(int seed) {
        Dice dice = new Dice(seed);
        int i = dice.anyInt();
        long l = dice.anyLong();
        byte b = (byte) dice.anyInt();
        char c = dice.unit();
        long late = i * i;
        return late + " " + (long) i * i + " " + (i + l) + " " + b * b + " " + (c + b) + " " + -c
                + " " + +c + " " + ~b + " " + i / 2 * 2.0 + " " + (long) (l + 1f);
    }

    public static String wideningLosesPrecision(int seed) {
        Dice dice = new Dice(seed);
        long l = dice.anyLong();
        int i = dice.anyInt();
        float fromLong = l;
        float fromInt = i;
        double wide = l;
        return (long) fromLong + " " + (int) fromInt + " " + (long) wide + " " + (i == fromInt)
                + (i + 1 == fromInt) + (l + 1 > wide);
    }

    public static String comparisons(int seed) {
        Dice dice = new Dice(seed);
        double a = dice.anyDouble();
        double b = dice.flip() ? a : dice.anyDouble();
        return "" + (a < b) + (a <= b) + (a > b) + (a >= b) + (a == b) + (a != b) + !(a < b)
                + (0.0 == -0.0) + (0.1f == 0.1) + ('a' == 97L);
    }

    public static String shifts(int seed) {
        Dice dice = new Dice(seed);
        int i = dice.anyInt();
        long l = dice.anyLong();
        int by = dice.between(-70, 70);
        long longBy = dice.anyLong();
        byte b = (byte) i;
        return (i << by) + " " + (i >> by) + " " + (i >>> by) + " " + (l << by) + " " + (l >> by)
                + " " + (l >>> by) + " " + (1 << longBy) + " " + (b >>> 1) + " " + (1L << 'A');
    }

    public static String bitwise(int seed) {
        Dice dice = new Dice(seed);
        int i = dice.anyInt();
        long l = dice.anyLong();
        boolean p = dice.flip();
        boolean q = dice.flip();
        return (i & l) + " " + (i | 0xF0) + " " + (i ^ l) + " " + ~l + " " + (l & 0xFFFFFFFF) + " "
                + (i & 0xFFFFFFFFL) + (p & q) + (p | q) + (p ^ q) + (p == q);
    }

    public static String precedence(int seed) {
        Dice dice = new Dice(seed);
        int a = dice.between(1, 50);
        int b = dice.between(1, 9);
        int c = dice.between(1, 5);
        return (a ^ b & c) + " " + (a | b ^ c) + " " + (a << b + c) + " " + (a - b - c) + " "
                + a / b * c + " " + (a & b | c) + " " + (a < b == b < c) + " " + (- -a + +b) + " "
                + (a > b ? 1 : b > c ? 2 : 3) + (a > 9 || b > 4 && c > 2) + (a >> 1 >> 1);
    }

    public static String parenthesesThatLookLikeCasts(int seed) {
        Dice dice = new Dice(seed);
        int a = dice.anyInt();
        int b = dice.anyInt();
        return ((a) - b) + " " + ((a) + b) + " " + ((a) - (b) * 2) + " " + (long) -a + " "
                + (a * (b) - 1) + " " + ((a) & (b)) + " " + (3 - (a) - b * 2);
    }

    public static String integralCasts(int seed) {
        long l = new Dice(seed).anyLong();
        return (int) l + " " + (short) l + " " + (byte) l + " " + (int) (char) l + " "
                + (int) (char) (byte) l + " " + (short) (char) l;
    }

    public static String floatingCasts(int seed) {
        Dice dice = new Dice(seed);
        double d = dice.anyDouble() * (dice.flip() ? 1 : 1e15);
        return (int) d + " " + (long) d + " " + (short) d + " " + (byte) d + " " + (int) (char) d
                + " " + (long) (float) d + " " + (int) (float) d + " " + (int) d / 2;
    }

    public static String integerLiterals(int seed) {
        return 0x7fff_ffff + " " + 0xFFFFFFFF + " " + 0x80000000L + " " + 017 + " "
                + 0b1010_1010 + " " + 0B1L + " " + 1_000_000 + " " + 037777777777 + " " + 0L + " "
                + 0xFFFF_FFFF_FFFF_FFFFL + " " + 0XaBcDeF + " " + 0x1f + " " + 0x1d + " " + 00;
    }

    public static String floatingLiterals(int seed) {
        return 1. + " " + .5 + " " + 1e3 + " " + 1E-3d + " " + 2f + " " + 3D + " " + 1_0.2_5 + " "
                + 0x1.8p1 + " " + (double) 0.1f + " "
                + (double) 1.00000017881393421514957253748434595763683319091796875001f;
    }

    public static String conditionalPromotes(int seed) {
        Dice dice = new Dice(seed);
        boolean flag = dice.flip();
        int i = dice.between(65, 90);
        long l = 7;
        return (flag ? 1 : 2.0) + " " + (flag ? i : 1f) + " " + (flag ? i : l) * 2147483647 + " "
                + (flag ? i : "text") + " " + (flag ? null : i);
    }

    public static String conditionalKeepsChar(int seed) {
        Dice dice = new Dice(seed);
        boolean flag = dice.flip();
        int i = 66;
        final int constant = 67;
        char c = 'x';
        return "" + (flag ? c : 65) + (flag ? c : i) + (flag ? constant : c) + (flag ? c : SMALL)
                + (flag ? c : 70000) + (flag ? c : -1) + (flag ? c : 60 + 9) + (flag ? c : 65L);
    }

    public static String conditionalOfSmallTypes(int seed) {
        boolean flag = new Dice(seed).flip();
        byte b = 1;
        short s = 2;
        char c = 'c';
        return kind(flag ? b : s) + kind(flag ? b : 3) + kind(flag ? b : 300) + kind(flag ? s : c)
                + kind(flag ? 5 : s) + kind(b + b) + kind(+s) + kind((b));
    }

    public static String conditionalUnboxes(int seed) {
        Dice dice = new Dice(seed);
        Integer maybe = dice.flip() ? null : 4;
        Double half = 0.5;
        Object mixed = dice.flip() ? Integer.valueOf(1) : half;
        Integer kept = dice.flip() ? maybe : null;
        Integer unboxed = dice.flip() ? maybe : 0;
        return mixed + " " + kept + " " + unboxed;
    }

    public static String constantsNarrowOnAssignment(int seed) {
        byte b = 100 + 27;
        char c = 65;
        short s = 'a';
        Byte boxed = 12;
        Character letter = SMALL;
        char[] letters = {72, 'i', SMALL};
        return "" + b + c + s + boxed + letter + letters[0] + letters[2] + letter();
    }

    public static String returnsAndArgumentsWiden(int seed) {
        int i = new Dice(seed).anyInt();
        double[] items = {i, 'a', 1L, 0.1f};
        return half(i) + " " + widened(i) + " " + items[0] + items[1] + items[2] + items[3];
    }

    private static char letter() {
        return 101;
    }

    private static double half(double value) {
        return value / 2;
    }

    private static double widened(int value) {
        return value / 2;
    }

    private static String kind(byte value) {
        return "byte" + value;
    }

    private static String kind(short value) {
        return "short" + value;
    }

    private static String kind(int value) {
        return "int" + value;
    }
}
