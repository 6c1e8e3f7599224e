package probes;

/** Compound assignment, increments, and the order in which operands are evaluated. */
public class LanguageAssignment {
    private static final class Cell {
        byte small;
        int count;
        double share;
        String text;
        Integer boxed = 0;
    }

    public static String compoundNarrows(int seed) {
        Dice dice = new Dice(seed);
        byte b = (byte) dice.anyInt();
        short s = (short) dice.anyInt();
        char c = dice.unit();
        b += dice.anyInt();
        s *= dice.anyInt();
        c -= dice.anyInt();
        b >>>= 2;
        s <<= 9;
        c ^= 0x12345;
        return b + " " + s + " " + (int) c;
    }

    public static String compoundComputesInTheWiderType(int seed) {
        Dice dice = new Dice(seed);
        int scaled = dice.anyInt();
        int divided = dice.anyInt();
        long summed = dice.anyLong();
        float single = 1;
        int shifted = 1;
        scaled *= 1.5;
        divided /= 4294967298L;
        summed += 0.5f;
        single += 0.1;
        shifted <<= 33L;
        return scaled + " " + divided + " " + summed + " " + (double) single + " " + shifted;
    }

    public static String compoundOfEveryOperator(int seed) {
        Dice dice = new Dice(seed);
        long x = dice.anyLong();
        boolean flag = dice.flip();
        return (x -= 3) + " " + (x |= 64) + " " + (x &= -6) + " " + (x >>= 2) + " " + (x *= 2 + 1)
                + " " + (x %= dice.between(-2, 9)) + (flag &= x > 0) + (flag |= x == 0)
                + (flag ^= true);
    }

    public static String incrementsWrap(int seed) {
        Dice dice = new Dice(seed);
        byte b = dice.flip() ? (byte) 127 : -128;
        char c = dice.flip() ? 0 : (char) 65535;
        int i = dice.anyInt();
        double d = dice.anyDouble();
        return b++ + " " + b + " " + --b + " " + --b + " " + (int) c-- + " " + (int) c + " " + ++i
                + " " + d++ + " " + d;
    }

    public static String incrementsOfBoxes(int seed) {
        Dice dice = new Dice(seed);
        Integer i = dice.between(0, 5) == 0 ? null : Integer.valueOf(dice.anyInt());
        Integer alias = i;
        Character c = 'y';
        Byte b = 127;
        Long l = 5L;
        Double d = 1.5;
        i++;
        i *= 2;
        l <<= 40;
        d /= 2;
        return i + " " + alias + " " + c++ + c + ++b + " " + l + " " + d;
    }

    public static String compoundOnFields(int seed) {
        Dice dice = new Dice(seed);
        Cell cell = new Cell();
        cell.small += dice.anyInt();
        cell.count -= 2.5;
        cell.share += dice.anyInt();
        cell.text += 'c';
        cell.boxed++;
        (cell.count)++;
        return cell.small++ + " " + cell.count + " " + cell.share + cell.text + cell.boxed;
    }

    public static String compoundOnItems(int seed) {
        Dice dice = new Dice(seed);
        int[] counts = new int[3];
        char[] letters = {'a', 'z'};
        String[] texts = {null, "x"};
        int at = 0;
        counts[at++] += 5;
        counts[at++]--;
        counts[dice.between(0, 3)] *= 3;
        letters[dice.between(0, 1)]++;
        letters[0] -= 32;
        texts[dice.between(0, 1)] += 1 + 2;
        return at + " " + counts[0] + counts[1] + letters[0] + letters[1] + texts[0] + texts[1];
    }

    public static String leftOperandIsReadFirst(int seed) {
        int a = new Dice(seed).between(1, 9);
        int b = a;
        int c = a;
        int d = a;
        a += a += 3;
        b = b++ + ++b;
        c = c++;
        int product = d * (d = 2) + d;
        return a + " " + b + " " + c + " " + product;
    }

    public static String swapByExclusiveOr(int seed) {
        Dice dice = new Dice(seed);
        int x = dice.anyInt();
        int y = dice.anyInt();
        int[] pair = {x, y};
        x ^= y ^= x ^= y;
        pair[0] ^= pair[1] ^= pair[0] ^= pair[1];
        return x + " " + y + " " + pair[0] + " " + pair[1];
    }

    public static String targetIsChosenBeforeTheValue(int seed) {
        int[] first = {0, 0, 0};
        int[] second = {7, 8, 9};
        int[] items = first;
        int at = new Dice(seed).between(0, 1);
        items[at] = at = 2;
        items[at] = (items = second)[0];
        Cell old = new Cell();
        Cell cell = old;
        cell.count = (cell = new Cell()).count + 4;
        return "" + first[0] + first[1] + first[2] + second[2] + old.count + cell.count;
    }

    public static String valueIsComputedBeforeTheStoreFails(int seed) {
        Dice dice = new Dice(seed);
        int[] items = dice.flip() ? null : new int[1];
        Cell cell = null;
        int steps = 0;
        try {
            switch (dice.between(0, 3)) {
                case 0 -> items[++steps] = ++steps;
                case 1 -> items[++steps] += ++steps;
                case 2 -> cell.count = ++steps;
                default -> cell.count += ++steps;
            }
        } catch (NullPointerException e) {
            return "null after " + steps;
        } catch (ArrayIndexOutOfBoundsException e) {
            return "outside after " + steps;
        }
        return "stored";
    }

    public static String argumentsAreComputedBeforeTheNullCheck(int seed) {
        String text = new Dice(seed).flip() ? null : "abc";
        int steps = 0;
        try {
            return "" + text.charAt(++steps);
        } catch (NullPointerException e) {
            return "null after " + steps;
        }
    }

    public static String argumentsRunLeftToRight(int seed) {
        int i = new Dice(seed).between(0, 9);
        int[] items = {i++, i++, i *= 2};
        return digits(i++, i, --i) + items[0] + items[1] + items[2] + i++ + i;
    }

    public static String shortCircuits(int seed) {
        Dice dice = new Dice(seed);
        int n = 0;
        boolean and = dice.flip() && ++n > 0;
        boolean or = dice.flip() || (n += 10) > 0;
        boolean eager = dice.flip() & (n += 100) > 0;
        int chosen = dice.flip() ? n++ : n--;
        return "" + and + or + eager + chosen + " " + n;
    }

    public static String assignmentHasTheTypeOfItsTarget(int seed) {
        int i;
        long l;
        double d;
        char c;
        Object o = "o";
        d = l = i = c = new Dice(seed).unit();
        o += "p";
        return (d = i) + " " + l + " " + (c += 1) + " " + (i = c) + d + o;
    }

    private static String digits(int a, int b, int c) {
        return a + "," + b + "," + c + ";";
    }
}
