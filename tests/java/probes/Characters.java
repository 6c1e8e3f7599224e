package probes;

/** Character. */
@SuppressWarnings("removal")
public class Characters {
    public static String unitProperties(int seed) {
        Dice dice = new Dice(seed);
        char unit = (char) Math.min(Samples.codePoint(dice), 0xfffd);
        return Transcript.values(
                Character.isDigit(unit), Character.isLetter(unit), Character.isLetterOrDigit(unit),
                Character.isLowerCase(unit), Character.isUpperCase(unit),
                Character.isTitleCase(unit), Character.isWhitespace(unit),
                Character.isSpaceChar(unit), Character.isISOControl(unit),
                Character.isDefined(unit), Character.isJavaIdentifierStart(unit),
                Character.isJavaIdentifierPart(unit), Character.getType(unit),
                Character.toLowerCase(unit), Character.toUpperCase(unit),
                Character.toTitleCase(unit), Character.isSurrogate(unit),
                Character.isHighSurrogate(unit), Character.isLowSurrogate(unit),
                Character.digit(unit, Samples.radix(dice)));
    }

    public static String codePointProperties(int seed) {
        Dice dice = new Dice(seed);
        String text = "";
        for (int i = 0; i < 12; i++) {
            text += describe(i < 6 ? (seed * 6 + i) & 127 : Samples.codePoint(dice), dice);
        }
        return text;
    }

    private static String describe(int point, Dice dice) {
        return Transcript.values(
                Character.isDigit(point), Character.isLetter(point),
                Character.isLetterOrDigit(point), Character.isLowerCase(point),
                Character.isUpperCase(point), Character.isTitleCase(point),
                Character.isWhitespace(point), Character.isSpaceChar(point),
                Character.isISOControl(point), Character.isDefined(point),
                Character.isJavaIdentifierStart(point), Character.isJavaIdentifierPart(point),
                Character.getType(point), Character.toLowerCase(point),
                Character.toUpperCase(point), Character.toTitleCase(point),
                Character.isAlphabetic(point), Character.isIdeographic(point),
                Character.isValidCodePoint(point), Character.isBmpCodePoint(point),
                Character.isSupplementaryCodePoint(point), Character.charCount(point),
                Character.highSurrogate(point), Character.lowSurrogate(point),
                Character.digit(point, Samples.radix(dice)));
    }

    public static String anyCharacterOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        int point = dice.between(0, dice.flip() ? 0x2fff : 0x1ffff);
        return describe(point, dice) + Character.getNumericValue(point);
    }

    public static String digits(int seed) {
        Dice dice = new Dice(seed);
        return Transcript.values(
                Character.getNumericValue((char) dice.between(0, 127)),
                Character.getNumericValue(0x660 + dice.between(0, 9)),
                Character.forDigit(dice.between(-1, 17), Samples.radix(dice)));
    }

    public static String boxes(int seed) {
        Dice dice = new Dice(seed);
        char unit = dice.unit();
        Character box = Character.valueOf(unit);
        return Transcript.values(
                box.charValue(), box.toString(), box.hashCode(),
                box.equals(new Character(dice.unit())), box.equals((int) unit),
                box.compareTo(dice.unit()), Character.toString(unit), Character.hashCode(unit),
                Character.compare(unit, dice.unit()));
    }

    public static String surrogatePairs(int seed) {
        Dice dice = new Dice(seed);
        int point = Samples.codePoint(dice);
        char high = (char) dice.between(0xd700, 0xdd00);
        char low = (char) dice.between(0xdb00, 0xe100);
        char[] target = {'-', '-', '-'};
        return Transcript.of(
                () -> Character.isSurrogatePair(high, low),
                () -> Character.toCodePoint(high, low),
                () -> Character.toString(point),
                () -> Character.toChars(point),
                () -> Character.toChars(point, target, dice.between(0, 3)),
                () -> target);
    }

    public static String codePointsInText(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.brokenText(dice);
        char[] units = text.toCharArray();
        int at = Samples.index(dice, units.length);
        int end = Samples.index(dice, units.length);
        return Transcript.of(
                () -> Character.codePointAt(text, at),
                () -> Character.codePointAt(units, at),
                () -> Character.codePointAt(units, at, end),
                () -> Character.codePointBefore(text, at),
                () -> Character.codePointBefore(units, at),
                () -> Character.codePointCount(text, at, end),
                () -> Character.offsetByCodePoints(text, at, dice.between(-3, 3)));
    }
}
