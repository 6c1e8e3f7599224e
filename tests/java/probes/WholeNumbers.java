package probes;

/** Byte, Short, Integer, Long and Boolean. */
@SuppressWarnings("removal")
public class WholeNumbers {
    static String views(Number box) {
        return Transcript.values(
                box.byteValue(), box.shortValue(), box.intValue(), box.longValue(),
                Float.floatToIntBits(box.floatValue()), Double.doubleToLongBits(box.doubleValue()),
                box.toString(), box.hashCode(), box.equals(1));
    }

    public static String byteParsing(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.numeral(dice);
        int radix = Samples.radix(dice);
        return Transcript.of(
                () -> Byte.parseByte(text),
                () -> Byte.parseByte(text, radix),
                () -> Byte.valueOf(text),
                () -> Byte.valueOf(text, radix),
                () -> Byte.decode(text),
                () -> new Byte(text));
    }

    public static String byteValues(int seed) {
        Dice dice = new Dice(seed);
        byte value = (byte) dice.anyInt();
        byte other = dice.between(0, 5) == 0 ? value : (byte) dice.anyInt();
        Byte box = Byte.valueOf(value);
        return Transcript.values(
                views(box), box.compareTo(other), box.equals(new Byte(other)),
                Byte.toString(value), Byte.hashCode(value), Byte.compare(value, other),
                Byte.compareUnsigned(value, other), Byte.toUnsignedLong(value),
                Byte.toUnsignedInt(value));
    }

    public static String shortParsing(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.numeral(dice);
        int radix = Samples.radix(dice);
        return Transcript.of(
                () -> Short.parseShort(text),
                () -> Short.parseShort(text, radix),
                () -> Short.valueOf(text),
                () -> Short.valueOf(text, radix),
                () -> Short.decode(text),
                () -> new Short(text));
    }

    public static String shortValues(int seed) {
        Dice dice = new Dice(seed);
        short value = (short) dice.anyInt();
        short other = dice.between(0, 5) == 0 ? value : (short) dice.anyInt();
        Short box = Short.valueOf(value);
        return Transcript.values(
                views(box), box.compareTo(other), box.equals(new Short(other)),
                Short.toString(value), Short.hashCode(value), Short.compare(value, other),
                Short.compareUnsigned(value, other), Short.toUnsignedLong(value),
                Short.toUnsignedInt(value), Short.reverseBytes(value));
    }

    public static String intParsing(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.numeral(dice);
        int radix = Samples.radix(dice);
        return Transcript.of(
                () -> Integer.parseInt(text),
                () -> Integer.parseInt(text, radix),
                () -> Integer.valueOf(text),
                () -> Integer.valueOf(text, radix),
                () -> Integer.decode(text),
                () -> new Integer(text),
                () -> Integer.parseUnsignedInt(text),
                () -> Integer.parseUnsignedInt(text, radix));
    }

    public static String intValues(int seed) {
        Dice dice = new Dice(seed);
        int value = dice.anyInt();
        int other = dice.between(0, 5) == 0 ? value : dice.anyInt();
        Integer box = Integer.valueOf(value);
        return Transcript.values(
                views(box), box.compareTo(other), box.equals(new Integer(other)),
                Integer.toString(value), Integer.hashCode(value), Integer.compare(value, other),
                Integer.compareUnsigned(value, other), Integer.toUnsignedLong(value),
                Integer.reverseBytes(value), Integer.sum(value, other), Integer.max(value, other),
                Integer.min(value, other), Integer.signum(value));
    }

    public static String intBits(int seed) {
        Dice dice = new Dice(seed);
        int value = dice.anyInt();
        int radix = Samples.radix(dice);
        return Transcript.of(
                () -> Integer.toUnsignedString(value),
                () -> Integer.toBinaryString(value),
                () -> Integer.toOctalString(value),
                () -> Integer.toHexString(value),
                () -> Integer.lowestOneBit(value),
                () -> Integer.highestOneBit(value),
                () -> Integer.numberOfLeadingZeros(value),
                () -> Integer.numberOfTrailingZeros(value),
                () -> Integer.bitCount(value),
                () -> Integer.reverse(value),
                () -> Integer.toString(value, radix),
                () -> Integer.toUnsignedString(value, radix),
                () -> Integer.rotateLeft(value, dice.anyInt()),
                () -> Integer.rotateRight(value, dice.anyInt()),
                () -> Integer.divideUnsigned(value, dice.anyInt()),
                () -> Integer.remainderUnsigned(value, dice.anyInt()));
    }

    public static String longParsing(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.numeral(dice);
        int radix = Samples.radix(dice);
        return Transcript.of(
                () -> Long.parseLong(text),
                () -> Long.parseLong(text, radix),
                () -> Long.valueOf(text),
                () -> Long.valueOf(text, radix),
                () -> Long.decode(text),
                () -> new Long(text),
                () -> Long.parseUnsignedLong(text),
                () -> Long.parseUnsignedLong(text, radix));
    }

    public static String longValues(int seed) {
        Dice dice = new Dice(seed);
        long value = dice.anyLong();
        long other = dice.between(0, 5) == 0 ? value : dice.anyLong();
        Long box = Long.valueOf(value);
        return Transcript.values(
                views(box), box.compareTo(other), box.equals(new Long(other)),
                Long.toString(value), Long.hashCode(value), Long.compare(value, other),
                Long.compareUnsigned(value, other), Long.reverseBytes(value),
                Long.sum(value, other), Long.max(value, other), Long.min(value, other),
                Long.signum(value));
    }

    public static String longBits(int seed) {
        Dice dice = new Dice(seed);
        long value = dice.anyLong();
        int radix = Samples.radix(dice);
        return Transcript.of(
                () -> Long.toUnsignedString(value),
                () -> Long.toBinaryString(value),
                () -> Long.toOctalString(value),
                () -> Long.toHexString(value),
                () -> Long.lowestOneBit(value),
                () -> Long.highestOneBit(value),
                () -> Long.numberOfLeadingZeros(value),
                () -> Long.numberOfTrailingZeros(value),
                () -> Long.bitCount(value),
                () -> Long.reverse(value),
                () -> Long.toString(value, radix),
                () -> Long.toUnsignedString(value, radix),
                () -> Long.rotateLeft(value, dice.anyInt()),
                () -> Long.rotateRight(value, dice.anyInt()),
                () -> Long.divideUnsigned(value, dice.anyLong()),
                () -> Long.remainderUnsigned(value, dice.anyLong()));
    }

    public static String wordingOfMalformedNumerals(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.pick("x", "-", "99999999999999999999", " 1", "1.5");
        try {
            return "" + (dice.flip() ? Integer.parseInt(text) : Long.parseLong(text));
        } catch (NumberFormatException malformed) {
            return malformed.getMessage();
        }
    }

    public static String booleans(int seed) {
        Dice dice = new Dice(seed);
        boolean value = dice.flip();
        boolean other = dice.flip();
        String text = Samples.orNull(dice, dice.pick("true", "TRUE", "tRuE", "false", "yes", ""));
        Boolean box = Boolean.valueOf(value);
        return Transcript.values(
                Boolean.parseBoolean(text), Boolean.valueOf(text), new Boolean(text),
                box.booleanValue(), box.toString(), box.hashCode(), box.equals(new Boolean(other)),
                box.compareTo(other), Boolean.toString(value), Boolean.hashCode(value),
                Boolean.compare(value, other), Boolean.logicalAnd(value, other),
                Boolean.logicalOr(value, other), Boolean.logicalXor(value, other));
    }
}
