import java.io.PrintWriter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Prints seeded calls of the methods of satsy.Pure, each with what the real library gives. */
public final class PureOracle {
    private static final PrintWriter OUT = new PrintWriter(System.out);
    private static final Random RANDOM = new Random(1);

    private static final String[] ATOMS =
            words(
                    "a a a b b b c A . . \\d \\w \\W \\s \\S \\h \\v \\R \\n \\r \\. - ] } _ 1",
                    "^ $ \\b \\B \\A \\z \\Z \\1 \\2 \\k<n> \\Qa.\\E \\x61 \\0141 \\u00e9",
                    "\u00e9 \ud83d\ude00 [ab] [^a] [a-c] [^\\w] [A-a] []a] [a-] [\\d-a] [^a[b]]",
                    "[a-z&&[^b]] [^a-c&&[b]] [\\u0000-\\uffff] \\p{L} \\PL \\p{Lu} \\p{IsLl}",
                    "\\p{Punct} \\p{Lower} \\p{Space} \\p{M} \\p{C} \\p{So} \\p{IsAlphabetic}",
                    "\\p{javaWhitespace} \\P{javaDigit} \\p{javaLetter}",
                    "\\p{Graph} \\p{InCombiningDiacriticalMarks} (?i) (?m) (?s) (?d) (?-i) (?iu)");
    private static final String[] OPENINGS = words("( ( ( ( (?: (?: (?<n> (?= (?! (?<= (?<! (?>");
    private static final String[] COUNTS = words("? ? * * + + {2} {0,1} {1,2} {2,} {0}");
    private static final String[] SYNTAX =
            words("a b c 0 1 7 , ( ) [ [ ] ] { } ^ $ - & && | * + ? . \\ \\ \\Q \\E",
                    "(? : < > = ! i d v k p L x u");

    private PureOracle() {}

    public static void main(String[] arguments) {
        int rounds = Integer.parseInt(arguments[1]);
        switch (arguments[0]) {
            case "characters" -> characters();
            case "texts" -> repeat(rounds, PureOracle::texts);
            case "numerals" -> numerals(rounds);
            case "math" -> repeat(rounds, PureOracle::math);
            default -> repeat(rounds, PureOracle::regexes);
        }
        OUT.flush();
    }

    private static void characters() {
        for (int c = -1; c <= Character.MAX_CODE_POINT + 1; c++) {
            call("category", Character.getType(c), c);
            // The other planes are unassigned or private, as their category has just shown.
            if (c < 0x32400 || c >> 12 == 0xe0) {
                properties(c);
            }
        }
    }

    private static void properties(int c) {
        call("hasProperty", Character.isAlphabetic(c), c, "Alphabetic");
        call("hasProperty", Character.isLowerCase(c), c, "Lowercase");
        call("hasProperty", Character.isUpperCase(c), c, "Uppercase");
        call("hasProperty", Character.isIdeographic(c), c, "Ideographic");
        call("upperCase", Character.toUpperCase(c), c);
        call("lowerCase", Character.toLowerCase(c), c);
        call("decimalDigit", Character.digit(c, 10), c);
        if (c >= 0) {
            mappings(Character.toString(c));
        }
    }

    private static void mappings(String text) {
        call("upperCaseText", text.toUpperCase(Locale.ROOT), text);
        call("lowerCaseText", text.toLowerCase(Locale.ROOT), text);
        for (Normalizer.Form form : Normalizer.Form.values()) {
            call("normalize", Normalizer.normalize(text, form), text, form.name());
        }
    }

    private static void texts() {
        mappings(text("aE  \u03a3\u03a3\u03ac\u0391\u0390", 6));
        mappings(text("aIe '1.\u03a3\u00df\u0130\u0301\u0323\u0307\u1100\u1161\ufb01", 6));
        String units = "aab\ude00\ud83d";
        String text = text(units, 8);
        String part = text(units, 2);
        String other = text(units, 2);
        int number = RANDOM.nextInt(10);
        call("textHash", text.hashCode(), text);
        call("compareTexts", part.compareTo(other), part, other);
        call("findLast", text.lastIndexOf(part, number), text, part, number);
        call("replaceText", text.replace(part, other), text, part, other);
        call("repeatText", part.repeat(number), part, number);
        call("reverseText", new StringBuilder(text).reverse().toString(), text);
    }

    private static void numerals(int rounds) {
        for (int exponent = -1074; exponent < 1024; exponent++) {
            double power = Math.scalb(1.0, exponent);
            call("doubleText", Double.toString(power), power);
            call("floatText", Float.toString((float) power), (float) power);
        }
        repeat(rounds, PureOracle::writing);
        repeat(rounds, PureOracle::reading);
    }

    private static void writing() {
        double value = real();
        call("doubleText", Double.toString(value), value);
        call("floatText", Float.toString((float) value), (float) value);
        double size = Double.isFinite(value) ? Math.abs(value) : 0;
        int places = RANDOM.nextInt(RANDOM.nextBoolean() ? 4 : 20);
        call("fixedText", String.format(Locale.ROOT, "%." + places + "f", size), size, places);
        call("scientificText", String.format(Locale.ROOT, "%." + places + "e", size), size, places);
    }

    private static void reading() {
        String[] parts = words("0 1 25 9 307 . . e E - + f D x _ NaN Infinity inf nan 0x p");
        String text = RANDOM.nextBoolean() ? joined(parts, 5) : "" + real();
        call("parseDouble", parsed(Double::valueOf, text), text);
        call("parseFloat", parsed(Float::valueOf, text), text);
    }

    private static Object parsed(Function<String, Object> parser, String text) {
        try {
            return parser.apply(text);
        } catch (NumberFormatException malformed) {
            return null;
        }
    }

    private static void math() {
        double x = real();
        double y = RANDOM.nextBoolean() ? real() : RANDOM.nextInt(40) - 10;
        double small = RANDOM.nextBoolean() ? x : RANDOM.nextGaussian() * 3;
        double nearOne = 1 + Math.scalb(RANDOM.nextGaussian(), -RANDOM.nextInt(50));
        double nearAxis = RANDOM.nextInt(200) * Math.PI / 2 * (RANDOM.nextBoolean() ? 1 : nearOne);
        for (double value : new double[] {x, small, nearOne}) {
            call("pow", Math.pow(value, y), value, y);
            call("pow", Math.pow(value, small), value, small);
            call("exp", Math.exp(value), value);
            call("log", Math.log(value), value);
            call("log10", Math.log10(value), value);
            call("cbrt", Math.cbrt(value), value);
            call("asin", Math.asin(value), value);
            call("acos", Math.acos(value), value);
            call("atan", Math.atan(value), value);
            call("atan2", Math.atan2(value, y), value, y);
        }
        double side = RANDOM.nextBoolean() ? x : RANDOM.nextInt(1 << RANDOM.nextInt(26));
        call("hypot", Math.hypot(side, y), side, y);
        for (double angle : new double[] {small, nearOne, nearAxis}) {
            call("sin", Math.sin(angle), angle);
            call("cos", Math.cos(angle), angle);
            call("tan", Math.tan(angle), angle);
        }
    }

    private static double real() {
        double[] special = {0.0, -0.0, 1, -1, 0.5, 2, 10, 1 / 0.0, -1 / 0.0, Double.NaN};
        int digits = RANDOM.nextInt((int) Math.pow(10, 1 + RANDOM.nextInt(9)));
        return switch (RANDOM.nextInt(8)) {
            case 0 -> special[RANDOM.nextInt(special.length)];
            case 1 -> Double.longBitsToDouble(RANDOM.nextLong());
            case 2 -> Math.scalb(RANDOM.nextGaussian(), RANDOM.nextInt(260) - 130);
            case 3 -> Math.scalb(digits + 0.0, RANDOM.nextInt(120) - 60);
            case 4 -> Double.parseDouble(digits + "e" + (RANDOM.nextInt(60) - 30));
            case 5 -> RANDOM.nextInt(120) - 20;
            default -> digits / Math.pow(10, RANDOM.nextInt(6));
        };
    }

    private static void regexes() {
        matches(regex(2), RANDOM.nextInt(4) == 0 ? RANDOM.nextInt(128) & ~Pattern.COMMENTS : 0);
        matches(joined(SYNTAX, 7), 0);
    }

    private static void matches(String regex, int flags) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(regex, flags);
        } catch (PatternSyntaxException malformed) {
            call("regexGroupCount", -1, regex, flags);
            return;
        }
        call("regexGroupCount", pattern.matcher("").groupCount(), regex, flags);
        String[] alphabets = {
            "ab", "aabc", "aAbB1 ._-", "a\r\n\u0085", "ab\u00e9\u00c9\u0301\ud83d\ude00", regex
        };
        for (String alphabet : alphabets) {
            String text = text(alphabet + "a", 7);
            int cover = RANDOM.nextInt(4) % 3;
            int from = cover == 0 && RANDOM.nextBoolean() ? RANDOM.nextInt(text.length() + 1) : 0;
            List<Integer> bounds = bounds(pattern.matcher(text), from, cover);
            call("regexMatch", bounds, regex, flags, text, from, cover);
        }
    }

    private static List<Integer> bounds(Matcher matcher, int from, int cover) {
        boolean found =
                cover == 0
                        ? matcher.find(from)
                        : cover == 1 ? matcher.lookingAt() : matcher.matches();
        List<Integer> bounds = new ArrayList<>();
        for (int group = 0; found && group <= matcher.groupCount(); group++) {
            bounds.addAll(List.of(matcher.start(group), matcher.end(group)));
        }
        return bounds;
    }

    private static String regex(int depth) {
        String regex = "";
        for (int left = 1 + RANDOM.nextInt(3); left > 0; left--) {
            String atom = RANDOM.nextBoolean() ? pick(ATOMS) : pick("a", "b", ".");
            boolean nests = depth > 0 && RANDOM.nextInt(3) == 0;
            regex += nests ? pick(OPENINGS) + regex(depth - 1) + ")" : atom;
            regex += RANDOM.nextInt(3) == 0 ? pick(COUNTS) + pick("", "", "", "?", "+") : "";
            regex += RANDOM.nextInt(7) == 0 ? "|" : "";
        }
        return regex;
    }

    private static void repeat(int rounds, Runnable round) {
        for (int i = 0; i < rounds; i++) {
            round.run();
        }
    }

    private static String[] words(String... lines) {
        return String.join(" ", lines).split(" ");
    }

    private static String pick(String... choices) {
        return choices[RANDOM.nextInt(choices.length)];
    }

    private static String joined(String[] parts, int most) {
        String text = "";
        for (int left = RANDOM.nextInt(most + 1); left > 0; left--) {
            text += pick(parts);
        }
        return text;
    }

    private static String text(String alphabet, int longest) {
        return joined(
                alphabet.codePoints().mapToObj(Character::toString).toArray(String[]::new),
                longest);
    }

    private static void call(String name, Object result, Object... arguments) {
        StringBuilder line = new StringBuilder(name);
        for (Object argument : arguments) {
            write(line, argument);
        }
        write(line.append(" ="), result);
        OUT.println(line);
    }

    private static void write(StringBuilder line, Object value) {
        if (value instanceof List<?> items) {
            items.forEach(item -> write(line, item));
        } else if (value instanceof String text) {
            line.append(" T");
            text.chars().forEach(unit -> line.append(unit).append(','));
        } else if (value instanceof Double || value instanceof Float) {
            long bits = Double.doubleToLongBits(((Number) value).doubleValue());
            line.append(value instanceof Double ? " D" : " F").append(bits);
        } else {
            line.append(value == null ? " N" : value instanceof Boolean ? " Z" : " I")
                    .append(value);
        }
    }
}
