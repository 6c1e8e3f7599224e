package probes;

/** Concatenation, escapes and text blocks. */
public class LanguageText {
    private static final String GREETING = "he" + 'l' + 1 + 0.5 + true;

    private static final class Silent {
        @Override
        public String toString() {
            return null;
        }
    }

    public static String charArithmeticAgainstConcatenation(int seed) {
        Dice dice = new Dice(seed);
        char a = dice.unit();
        char b = dice.unit();
        return a + b + "|" + a + b + "|" + (a + b) + "|" + (char) (a + 1) + "|" + (a - '0') + 1 + 2
                + 'c' * 2 + (1 + 2 + "" + 1 + 2);
    }

    public static String concatenationOfEveryType(int seed) {
        Dice dice = new Dice(seed);
        Object nothing = null;
        String none = null;
        Character letter = dice.flip() ? null : Character.valueOf('q');
        Object boxed = dice.unit();
        return none + none + nothing + null + letter + boxed + (byte) -3 + (short) 4 + 5L + 1.5f
                + 1e10 + dice.flip() + GREETING;
    }

    public static String toStringThatGivesNull(int seed) {
        return new Silent() + "|" + ("" + new Silent()).length();
    }

    public static String appendingAssignment(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.flip() ? null : "";
        text += 'a' + 1;
        text += 'a';
        text += (char) ('a' + 1);
        text += null;
        text += text += 2.0;
        return text;
    }

    public static String escapes(int seed) {
        return "\b\t\n\f\r\s\"\'\\" + '\'' + '"' + '\\' + "\0\7\18\101\377\400\1234" + (int) '\0'
                + (int) '\177' + "\\n\\\\";
    }

    public static String unicodeEscapes(int seed) {
        int \u0061b = seed;
        // The escape ends this comment: \u000a ab++;
        return "\u0041\uu0042\\u0043\\\u0044" + '\u00e9' + (int) '\uffff' + ab
                + "\u0022 + \u0022" + "\ud83d\ude00".length() + (int) "\ud83d".charAt(0);
    }

    public static String textBlock(int seed) {
        return """
                first
                  "second" \
                joined\ttab\s

                \"""last\n""";
    }

    public static String textBlockIndentedByItsClosingQuotes(int seed) {
        return """
                  a
                   b\040
              """ + """
                x""" + """
                \\
                """;
    }

    public static String commentsBetweenTokens(int seed) {
        int /* name */ x = /* value */ seed /* operator */ + // operand
                1;
        int[] items = {/* first */ 1, /* second */ 2, /* none */};
        if (/* condition */ x > 3) /* then */ {
            x = (/* type */ short) /* operand */ -x;
        } /* between */ else /* other */ {
            x /* target */ ++;
        }
        for (/* start */ int i = 0; /* test */ i < 2; /* step */ i++) {
            x += items[/* index */ i];
        }
        return /* result */ "/* kept */ // too" /* dot */ .substring(/* from */ 1 /* end */) + (
                // inside
                x);
    }

    public static String nullIsNoText(int seed) {
        String text = new Dice(seed).flip() ? null : "x";
        return "" + (text == null) + (null != text) + "x".equals(text);
    }

    public static String identityOfEqualTextOrUnsupported(int seed) {
        String built = "a" + seed;
        String again = "a" + seed;
        return "" + (built == again) + (built == built) + ("ab" == "a" + "b");
    }
}
