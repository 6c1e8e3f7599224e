package probes;

import java.math.BigInteger;

/** Float, Double and Math. */
@SuppressWarnings("removal")
public class RealNumbers {
    /** Small enough for every JDK to print it alike. */
    private static float anyFloat(Dice dice) {
        double value = dice.anyDouble();
        return (float) (Double.isFinite(value) ? value % 100000 : value);
    }

    private static String numeral(Dice dice) {
        String odd = Samples.joined(dice, 3, "1", ".", "5", "-", "f", " ", "NaN", "Infinity");
        String plain = dice.between(-999, 999) + dice.pick("", ".25", "e2", "E-3", "d", "e");
        return Samples.orNull(dice, dice.flip() ? odd : plain);
    }

    public static String subclassesOfNumber(int seed) {
        Dice dice = new Dice(seed);
        int value = dice.anyInt();
        Number number = new BigInteger("" + value);
        return Transcript.values(number.byteValue(), number.shortValue(), new Float(value / 1e9));
    }

    public static String floatValues(int seed) {
        Dice dice = new Dice(seed);
        float value = anyFloat(dice);
        float other = dice.between(0, 5) == 0 ? value : anyFloat(dice);
        Float box = Float.valueOf(value);
        return Transcript.values(
                WholeNumbers.views(box), box.compareTo(other), box.equals(new Float(other)),
                box.isNaN(), box.isInfinite(), Float.toString(value), Float.hashCode(value),
                Float.isNaN(value), Float.isInfinite(value), Float.isFinite(value),
                Float.floatToIntBits(value), Float.compare(value, other), Float.sum(value, other),
                Float.max(value, other), Float.min(value, other),
                Float.floatToRawIntBits(value == value ? value : 1),
                Float.intBitsToFloat(Float.floatToIntBits(value)));
    }

    public static String floatParsing(int seed) {
        Dice dice = new Dice(seed);
        String text = numeral(dice);
        return Transcript.of(
                () -> Float.parseFloat(text),
                () -> Float.valueOf(text),
                () -> new Float(text));
    }

    public static String doubleValues(int seed) {
        Dice dice = new Dice(seed);
        double value = dice.anyDouble();
        double other = dice.between(0, 5) == 0 ? value : dice.anyDouble();
        Double box = Double.valueOf(value);
        return Transcript.values(
                WholeNumbers.views(box), box.compareTo(other), box.equals(new Double(other)),
                box.isNaN(), box.isInfinite(), Double.toString(value), Double.hashCode(value),
                Double.isNaN(value), Double.isInfinite(value), Double.isFinite(value),
                Double.doubleToLongBits(value), Double.compare(value, other),
                Double.sum(value, other), Double.max(value, other), Double.min(value, other),
                Double.doubleToRawLongBits(value == value ? value : 1),
                Double.longBitsToDouble(Double.doubleToLongBits(value)));
    }

    public static String doubleParsing(int seed) {
        Dice dice = new Dice(seed);
        String text = numeral(dice);
        return Transcript.of(
                () -> Double.parseDouble(text),
                () -> Double.valueOf(text),
                () -> new Double(text));
    }

    public static String intArithmetic(int seed) {
        Dice dice = new Dice(seed);
        int left = dice.anyInt();
        int right = dice.anyInt();
        return Transcript.of(
                () -> Math.abs(left),
                () -> Math.absExact(left),
                () -> Math.incrementExact(left),
                () -> Math.decrementExact(left),
                () -> Math.negateExact(left),
                () -> Math.max(left, right),
                () -> Math.min(left, right),
                () -> Math.floorDiv(left, right),
                () -> Math.floorMod(left, right),
                () -> Math.addExact(left, right),
                () -> Math.subtractExact(left, right),
                () -> Math.multiplyExact(left, right),
                () -> Math.multiplyFull(left, right));
    }

    public static String longArithmetic(int seed) {
        Dice dice = new Dice(seed);
        long left = dice.anyLong();
        long right = dice.anyLong();
        return Transcript.of(
                () -> Math.abs(left),
                () -> Math.absExact(left),
                () -> Math.incrementExact(left),
                () -> Math.decrementExact(left),
                () -> Math.negateExact(left),
                () -> Math.max(left, right),
                () -> Math.min(left, right),
                () -> Math.floorDiv(left, right),
                () -> Math.floorMod(left, right),
                () -> Math.addExact(left, right),
                () -> Math.subtractExact(left, right),
                () -> Math.multiplyExact(left, right),
                () -> Math.toIntExact(left),
                () -> Math.floorDiv(left, (int) right),
                () -> Math.floorMod(left, (int) right),
                () -> Math.multiplyExact(left, (int) right));
    }

    public static String floatArithmetic(int seed) {
        Dice dice = new Dice(seed);
        float left = anyFloat(dice);
        float right = anyFloat(dice);
        return Transcript.values(
                Math.abs(left), Math.signum(left), Math.round(left),
                Math.round((float) dice.anyLong()), Math.max(left, right), Math.min(left, right),
                Math.copySign(left, right == right ? right : 1), Math.getExponent(left),
                Float.hashCode(Math.nextUp(left)), Float.hashCode(Math.nextDown(left)),
                Float.hashCode(Math.ulp(seed == 0 ? Float.MAX_VALUE : left)));
    }

    public static String doubleArithmetic(int seed) {
        Dice dice = new Dice(seed);
        double left = dice.anyDouble();
        double right = dice.anyDouble();
        return Transcript.values(
                Math.abs(left), Math.signum(left), Math.floor(left), Math.ceil(left),
                Math.rint(left), Math.round(left), Math.sqrt(left), Math.toRadians(left),
                Math.toDegrees(left), Math.getExponent(left), Math.max(left, right),
                Math.min(left, right), Math.copySign(left, right == right ? right : 1),
                Double.hashCode(Math.nextUp(left)), Double.hashCode(Math.nextDown(left)),
                Double.hashCode(Math.ulp(seed == 0 ? Double.MAX_VALUE : left)));
    }

    public static String everydayFunctions(int seed) {
        Dice dice = new Dice(seed);
        int whole = dice.between(1, 9);
        double ratio = dice.between(-12, 12) / 10.0;
        return Transcript.values(
                Math.pow(whole, dice.between(0, 12)), Math.pow(whole * whole, 0.5),
                Math.log(whole), Math.log10(Math.pow(10, whole)), Math.exp(whole % 3),
                Math.cbrt(whole * whole * whole), Math.hypot(whole, seed),
                Math.sin(Math.PI / (whole % 2 + 1)), Math.cos(Math.PI * whole),
                Math.tan(whole % 2), Math.asin(ratio), Math.acos(ratio), Math.atan(ratio),
                Math.atan2(ratio, whole - 5));
    }

    public static String anyFunctionOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        double value = dice.anyDouble();
        return Transcript.values(
                Math.log(value), Math.sin(value), Math.pow(value, dice.between(-3, 9) / 2.0));
    }
}
