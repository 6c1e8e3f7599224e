package probes;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** String and CharSequence. */
public class Strings {
    /** A sequence whose {@code toString} is not its content. */
    private static final class Letters implements CharSequence {
        private final String text;

        Letters(String text) {
            this.text = text;
        }

        public int length() {
            return text.length();
        }

        public char charAt(int index) {
            return text.charAt(index);
        }

        public CharSequence subSequence(int start, int end) {
            return new Letters(text.substring(start, end));
        }

        public String toString() {
            return "<" + text + ">";
        }
    }

    public static String constructors(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(8);
        int at = Samples.index(dice, text.length());
        int end = Samples.index(dice, text.length());
        char[] units = text.toCharArray();
        int[] codePoints = {'a', Samples.codePoint(dice), 0x1f600};
        return Transcript.of(
                () -> new String(),
                () -> new String(text),
                () -> new String(new StringBuilder(text)),
                () -> new String(new StringBuffer(text)),
                () -> new String(units),
                () -> new String(units, at, end),
                () -> new String(codePoints, dice.between(-1, 2), dice.between(0, 2)),
                () -> new String((String) null),
                () -> String.valueOf(units),
                () -> String.valueOf(units, at, end),
                () -> String.copyValueOf(units),
                () -> String.copyValueOf(units, at, end));
    }

    public static String identityOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        String text = (seed % 3 == 0 ? "" : "ab") + Samples.joined(dice, 2, "A", " ");
        String[] results = {
            new String(text), text.substring(0), text.trim(), text.strip(), text.concat(""),
            "".concat(text), text.toLowerCase(), text.repeat(1), text.replace('A', 'A'),
            text.replace("ab", "ab"), text.replaceAll("A", "A"), text.split(",")[0], text + "",
            new StringBuilder(text).toString(), String.valueOf(text), String.join("", text)
        };
        return "" + (results[seed % results.length] == text);
    }

    public static String conversions(int seed) {
        Dice dice = new Dice(seed);
        Object object = dice.flip() ? null : dice.text(3);
        return Transcript.values(
                String.valueOf(object), String.valueOf(dice.flip()), String.valueOf(dice.unit()),
                String.valueOf(dice.anyInt()), String.valueOf(dice.anyLong()),
                String.valueOf(dice.between(-999, 999) / 7f), String.valueOf(dice.anyDouble()),
                dice.text(4).toString(), dice.text(4).transform(text -> text + text));
    }

    public static String parts(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(8);
        int at = Samples.index(dice, text.length());
        int end = Samples.index(dice, text.length());
        return Transcript.of(
                () -> text.length(),
                () -> text.isEmpty(),
                () -> text.charAt(at),
                () -> text.substring(at),
                () -> text.substring(at, end),
                () -> text.subSequence(at, end),
                () -> text.toCharArray(),
                () -> text.concat(Samples.part(dice, text)),
                () -> text.repeat(dice.between(-1, 3)));
    }

    public static String copying(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(8);
        int at = Samples.index(dice, text.length());
        int end = Samples.index(dice, text.length());
        char[] target = "--------".toCharArray();
        return Transcript.after(
                target,
                () -> text.getChars(at, end, target, Samples.index(dice, 4)),
                () -> text.getChars(0, 0, null, 0));
    }

    public static String codePoints(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.brokenText(dice);
        int at = Samples.index(dice, text.length());
        return Transcript.of(
                () -> text.codePointAt(at),
                () -> text.codePointBefore(at),
                () -> text.codePointCount(at, Samples.index(dice, text.length())),
                () -> text.offsetByCodePoints(at, dice.between(-3, 3)),
                () -> text.chars().toArray(),
                () -> text.codePoints().toArray(),
                () -> text.indexOf(0x1f600),
                () -> text.lastIndexOf(0xde00, at));
    }

    public static String searching(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(8);
        int at = Samples.index(dice, text.length());
        String part = Samples.part(dice, text);
        int unit = dice.flip() ? dice.unit() : Samples.codePoint(dice);
        return Transcript.of(
                () -> text.contains(part),
                () -> text.startsWith(part),
                () -> text.startsWith(part, at),
                () -> text.endsWith(part),
                () -> text.indexOf(part),
                () -> text.indexOf(part, at),
                () -> text.indexOf(unit),
                () -> text.indexOf(unit, at),
                () -> text.lastIndexOf(part),
                () -> text.lastIndexOf(part, at),
                () -> text.lastIndexOf(unit),
                () -> text.lastIndexOf(unit, at));
    }

    public static String comparing(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(3);
        String other = Samples.orNull(dice, dice.flip() ? dice.text(2) : text + dice.text(1));
        return Transcript.of(
                () -> text.equals(other),
                () -> text.equals((Object) new StringBuilder(text)),
                () -> text.compareTo(other),
                () -> text.contentEquals(other),
                () -> text.contentEquals(new StringBuffer(other)),
                () -> text.contentEquals(new Letters(text)),
                () -> text.hashCode());
    }

    public static String ignoringCase(int seed) {
        Dice dice = new Dice(seed);
        String[] letters = {"a", "A", "i", "I", "_", "\u00e9", "\u00c9", "\u0130", "\u0131"};
        String text = Samples.joined(dice, 3, letters);
        String other = dice.flip() ? Samples.joined(dice, 3, letters) : text.toUpperCase();
        int at = Samples.index(dice, 1);
        int count = Samples.index(dice, 2);
        return Transcript.of(
                () -> text.equalsIgnoreCase(Samples.orNull(dice, other)),
                () -> text.compareToIgnoreCase(Samples.orNull(dice, other)),
                () -> String.CASE_INSENSITIVE_ORDER.compare(text, other),
                () -> text.regionMatches(at, other, at, count),
                () -> text.regionMatches(true, at, other, dice.between(-1, 1), count));
    }

    public static String changingCase(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(8).replace('\u03a3', '\u0391');
        String greek = Samples.joined(dice, 5, "\u03a3", "\u0391", " ");
        Locale locale = dice.between(0, 5) == 0 ? null : Locale.ROOT;
        return Transcript.of(
                () -> text.toLowerCase(),
                () -> text.toUpperCase(),
                () -> greek.toLowerCase(locale),
                () -> greek.toUpperCase(locale));
    }

    public static String replacing(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(10);
        String part = Samples.part(dice, text);
        return Transcript.of(
                () -> text.replace(dice.unit(), dice.unit()),
                () -> text.replace(part, Samples.part(dice, text)),
                () -> text.replace("a", new Letters("b")));
    }

    public static String joining(int seed) {
        Dice dice = new Dice(seed);
        String delimiter = Samples.orNull(dice, dice.text(2));
        return Transcript.of(
                () -> String.join(delimiter),
                () -> String.join(delimiter, dice.text(2), null, new Letters("b")),
                () -> String.join(delimiter, List.of(dice.text(2), dice.text(2))),
                () -> String.join(",", (List<String>) null));
    }

    public static String whiteSpace(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.joined(dice, 9, " ", "  ", "a", "\n", "\r", "\t", "\0", "\u2003");
        return Transcript.values(
                text.trim(), text.strip(), text.stripLeading(), text.stripTrailing(),
                text.isBlank(), text.lines().toArray(), text.indent(dice.between(-3, 3)),
                text.stripIndent());
    }

    public static String charSequences(int seed) {
        Dice dice = new Dice(seed);
        CharSequence letters = new Letters(Samples.brokenText(dice));
        return Transcript.values(
                letters.isEmpty(), letters.chars().toArray(), letters.codePoints().toArray(),
                CharSequence.compare(letters, Samples.brokenText(dice)),
                new StringBuilder(letters).append(letters).insert(0, letters));
    }

    public static String bytes(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.flip() ? dice.text(6) : Samples.brokenText(dice);
        String name = dice.pick("UTF-8", "utf8", "ISO-8859-1", "latin1", "US-ASCII", "ascii");
        Charset charset = Charset.forName(name);
        byte[] bytes = text.getBytes(charset);
        byte[] plain = Samples.joined(dice, 5, "a", "~", "\0").getBytes();
        int at = Samples.index(dice, 2);
        int count = Samples.index(dice, 2);
        return Transcript.of(
                () -> bytes,
                () -> text.getBytes(name),
                () -> text.getBytes((Charset) null),
                () -> new String(bytes, charset),
                () -> new String(bytes, name),
                () -> new String(plain),
                () -> new String(plain, at, count),
                () -> new String(plain, at, count, name),
                () -> new String(plain, at, count, charset),
                () -> new String(Samples.bytes(dice, 4), StandardCharsets.US_ASCII));
    }

    public static String wideBytes(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.flip() ? dice.text(4) : Samples.brokenText(dice);
        Charset charset = Charset.forName(dice.pick("UTF-16", "utf-16be", "UTF-16LE"));
        byte[] marked = ("\ufeff" + text).getBytes(charset);
        return Transcript.values(
                charset, text.getBytes(charset), new String(marked, charset),
                new String(marked, StandardCharsets.UTF_16),
                "plain".getBytes(Charset.defaultCharset()));
    }

    public static String malformedWideBytesOrUnsupported(int seed) {
        return new String(Samples.bytes(new Dice(seed), 4), StandardCharsets.UTF_16);
    }

    public static String escapes(int seed) {
        Dice dice = new Dice(seed);
        String[] parts = {
            "\\n", "\\s", "\\\\", "\\\"", "\\1", "\\4", "\\\r", "\n", "7", "7", "8", "\\"
        };
        return Samples.joined(dice, 6, parts).translateEscapes();
    }

    public static String numeralsInRanges(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.orNull(dice, "1" + Samples.numeral(dice));
        int begin = dice.between(-1, 2);
        int end = dice.between(1, 4);
        return Transcript.of(
                () -> Integer.parseInt(text, begin, end, Samples.radix(dice)),
                () -> Long.parseLong(text, begin, end, Samples.radix(dice)),
                () -> Character.codePointCount(Samples.brokenText(dice).toCharArray(), begin, end),
                () -> (int) Character.reverseBytes(dice.unit()));
    }

    public static String malformedBytesOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        return new String(Samples.bytes(dice, 4), StandardCharsets.UTF_8);
    }

    public static String charsets(int seed) {
        Dice dice = new Dice(seed);
        Charset charset = Charset.forName(dice.pick("UTF-8", "ISO-8859-1", "US-ASCII"));
        return Transcript.of(
                () -> charset.name(),
                () -> charset.toString(),
                () -> charset.hashCode(),
                () -> charset.equals(StandardCharsets.ISO_8859_1),
                () -> charset.compareTo(StandardCharsets.UTF_8),
                () -> Charset.forName(null));
    }

    public static String normalForms(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.joined(dice, 4, "e", "\u00e9", "\u0301", "\u0323", "\ufb01");
        Normalizer.Form form = Normalizer.Form.values()[dice.between(0, 3)];
        return Transcript.of(
                () -> Normalizer.normalize(Samples.orNull(dice, text), form),
                () -> Normalizer.isNormalized(text, form));
    }
}
