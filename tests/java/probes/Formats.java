package probes;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Formatter;
import java.util.Locale;

/** Formatter, Locale and the formats of java.text. */
public class Formats {
    private static Object anyValue(Dice dice) {
        Object[] values = {
            null, dice.flip(), dice.unit(), dice.text(4), (byte) dice.between(0, 127),
            dice.flip() ? dice.between(0, 300) : 0x1f600, dice.anyLong(), dice.anyDouble(),
            dice.between(-99, 99) / 8f
        };
        return values[dice.between(0, values.length - 1)];
    }

    private static String specifier(Dice dice, String conversion, String... flags) {
        return "%" + dice.pick(flags) + dice.between(1, 14) + conversion;
    }

    public static String wholeNumbers(int seed) {
        Dice dice = new Dice(seed);
        Object[] values = {
            (byte) dice.anyInt(), (short) dice.anyInt(), dice.anyInt(), dice.anyLong(),
            BigInteger.valueOf(dice.anyLong()).abs(), null
        };
        Object value = values[dice.between(0, values.length - 1)];
        String decimal = specifier(dice, "d", "", "-", "0", "+", " ", ",", "(", "0,(", "+0");
        String bits = specifier(dice, dice.pick("x", "X", "o"), "", "-", "0", "#", "#0");
        return Transcript.values(
                String.format("%d %<x %<o", value), String.format(decimal, value),
                String.format(bits, value));
    }

    public static String realNumbers(int seed) {
        Dice dice = new Dice(seed);
        double value = dice.anyDouble();
        String places = dice.pick("", ".0", ".1", ".2", ".12");
        String fixed = specifier(dice, places + "f", "", "-", "0", "+", ",", "(", "0,(");
        return Transcript.values(
                String.format(fixed, value),
                String.format(fixed, BigDecimal.valueOf(dice.anyInt(), dice.between(-2, 9))),
                String.format(specifier(dice, places + dice.pick("e", "E"), "", "0", "+"), value));
    }

    public static String anyValues(int seed) {
        Dice dice = new Dice(seed);
        Object value = anyValue(dice);
        String general = dice.pick("", ".2") + dice.pick("s", "S", "b", "B");
        return Transcript.of(
                () -> String.format(specifier(dice, general, "", "-"), value),
                () -> String.format("%" + dice.pick("c", "C", "d", "f", "x", "e"), value),
                () -> String.format(Locale.US, "%2$s %s %% %1$s%n", value, anyValue(dice)),
                () -> dice.pick("%s %s", "%q", "%", "plain", "", "%<s").formatted(value),
                () -> String.format("%s", (Object[]) null));
    }

    public static String anyFormatOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        String[] parts = {"-", "0", "#", ",", "+", "1", "5", ".", "$", "<"};
        String format = "%" + Samples.joined(dice, 3, parts) + dice.pick("s", "d", "x", "f", "%");
        return String.format(format, anyValue(dice));
    }

    public static String formatters(int seed) {
        Dice dice = new Dice(seed);
        StringBuilder target = new StringBuilder(dice.text(2));
        Formatter formatter = new Formatter(target);
        formatter.format("%d", seed).format(Locale.ROOT, "%s", dice.text(2)).flush();
        String text = formatter.toString();
        formatter.close();
        return Transcript.values(
                text, new Formatter(target, Locale.US).format("!"), target,
                new Formatter(Locale.ROOT).format("%,d", dice.anyInt()),
                new Formatter().format("%5s", dice.unit()));
    }

    public static String consoleFormatterOrUnsupported(int seed) {
        return new Formatter(System.out).format("%d", seed) == null ? "none" : "some";
    }

    public static String locales(int seed) {
        Dice dice = new Dice(seed);
        Locale locale = dice.flip() ? Locale.US : dice.flip() ? Locale.ENGLISH : Locale.ROOT;
        return Transcript.values(
                locale.toString(), locale.getLanguage(), locale.getCountry(),
                locale.equals(Locale.US), "Title".toLowerCase(Locale.getDefault()));
    }

    public static String decimalFormats(int seed) {
        Dice dice = new Dice(seed);
        String whole = dice.pick("#", "0", "000", "#,###", "#,##0", "#,#0", "0,000", "##");
        String fraction = dice.pick("", "", ".0", ".00", ".#", ".##", ".0##");
        String digits = dice.between(0, 9) == 0 ? dice.pick(".##", ".00") : whole + fraction;
        String pattern = dice.pick("", "$") + digits + dice.pick("", "%", " m");
        NumberFormat format = new DecimalFormat(pattern);
        double small = dice.between(-2000, 2000) / (dice.flip() ? 1000.0 : 100000.0);
        return Transcript.of(
                () -> format.format(small),
                () -> format.format(dice.anyInt() / 200.0),
                () -> format.format(dice.anyLong()),
                () -> format.format(BigDecimal.valueOf(dice.anyInt(), dice.between(-1, 6))),
                () -> format.format((Object) dice.anyInt()),
                () -> format.format("1"));
    }

    public static String numberFormats(int seed) {
        Dice dice = new Dice(seed);
        NumberFormat[] formats = {
            NumberFormat.getInstance(), NumberFormat.getInstance(Locale.US),
            NumberFormat.getNumberInstance(), NumberFormat.getNumberInstance(Locale.ROOT),
            NumberFormat.getIntegerInstance(), NumberFormat.getIntegerInstance(Locale.ENGLISH),
            NumberFormat.getPercentInstance(), NumberFormat.getPercentInstance(Locale.ROOT),
            new DecimalFormat()
        };
        NumberFormat format = formats[dice.between(0, formats.length - 1)];
        double value = dice.anyInt() / 400.0;
        String before = format.format(value);
        format.setGroupingUsed(dice.flip());
        format.setMinimumIntegerDigits(dice.between(-1, 5));
        format.setMinimumFractionDigits(dice.between(-1, 3));
        format.setMaximumFractionDigits(dice.between(-1, 4));
        format.setRoundingMode(dice.flip() ? RoundingMode.HALF_UP : RoundingMode.HALF_DOWN);
        return Transcript.values(before, format.format(value), format.format(dice.anyLong()));
    }

    public static String anyRoundingOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        String[] parts = {"#", "#", "0", "0", ",", ".", "%", "x"};
        String pattern = dice.pick("#", "0") + Samples.joined(dice, 4, parts);
        NumberFormat format = new DecimalFormat(pattern);
        format.setRoundingMode(RoundingMode.values()[dice.between(0, 7)]);
        BigDecimal value = BigDecimal.valueOf(dice.between(-150, 150), dice.between(0, 4));
        return Transcript.of(() -> format.format(value), () -> format.format(value.doubleValue()));
    }

    public static String messages(int seed) {
        Dice dice = new Dice(seed);
        String pattern = Samples.joined(dice, 6, "{0}", "{1}", "{7}", "'", "''", " a", "}");
        Object[] values = {dice.flip() ? null : dice.text(2), dice.anyInt() / 16.0};
        return Transcript.values(
                MessageFormat.format(pattern, values), new MessageFormat(pattern).format(values));
    }

    public static String parsePositions(int seed) {
        Dice dice = new Dice(seed);
        ParsePosition position = new ParsePosition(dice.anyInt());
        String before = position.getIndex() + " " + position.getErrorIndex();
        position.setIndex(seed);
        position.setErrorIndex(dice.anyInt());
        return Transcript.values(before, position.getIndex(), position.getErrorIndex());
    }
}
