package probes;

import java.util.StringJoiner;
import java.util.StringTokenizer;

/** StringBuilder, StringBuffer, StringJoiner and StringTokenizer. */
public class Builders {
    public static String builderAppending(int seed) {
        Dice dice = new Dice(seed);
        StringBuilder text = new StringBuilder();
        char[] units = dice.text(3).toCharArray();
        CharSequence sequence = Samples.orNull(dice, dice.text(3));
        return Transcript.after(
                text,
                () -> text.append(Samples.orNull(dice, dice.text(2))).append(dice.flip()),
                () -> text.append(dice.unit()).append(dice.anyInt()).append(dice.anyLong()),
                () -> text.append(seed / 3f).append(dice.anyDouble()).append((Object) sequence),
                () -> text.append(dice.flip() ? null : new StringBuffer("b")).append(sequence),
                () -> text.append(sequence, Samples.index(dice, 1), Samples.index(dice, 3)),
                () -> text.append(dice.between(0, 5) == 0 ? null : units),
                () -> text.append(units, Samples.index(dice, 1), Samples.index(dice, 2)),
                () -> text.appendCodePoint(Samples.codePoint(dice)),
                () -> text.append(text));
    }

    public static String builderInserting(int seed) {
        Dice dice = new Dice(seed);
        StringBuilder text = new StringBuilder(dice.text(5));
        int at = Samples.index(dice, text.length());
        char[] units = dice.text(3).toCharArray();
        CharSequence sequence = Samples.orNull(dice, dice.text(3));
        return Transcript.after(
                text,
                () -> text.insert(at, Samples.orNull(dice, dice.text(2))).insert(at, dice.flip()),
                () -> text.insert(at, dice.unit()),
                () -> text.insert(at, dice.anyInt()).insert(at, dice.anyLong()),
                () -> text.insert(at, seed / 3f).insert(at, dice.anyDouble()),
                () -> text.insert(at, (Object) sequence),
                () -> text.insert(at, sequence),
                () -> text.insert(at, sequence, Samples.index(dice, 1), Samples.index(dice, 3)),
                () -> text.insert(at, units),
                () -> text.insert(at, units, Samples.index(dice, 1), Samples.index(dice, 2)));
    }

    public static String builderEditing(int seed) {
        Dice dice = new Dice(seed);
        StringBuilder text = new StringBuilder((CharSequence) (Samples.brokenText(dice) + "xyz"));
        return Transcript.after(
                text,
                () -> text.reverse(),
                () -> text.setCharAt(Samples.index(dice, 4), dice.unit()),
                () -> text.replace(Samples.index(dice, 3), Samples.index(dice, 9), dice.text(2)),
                () -> text.delete(Samples.index(dice, 3), Samples.index(dice, 5)),
                () -> text.deleteCharAt(Samples.index(dice, 3)),
                () -> text.setLength(dice.between(-1, 9)),
                () -> text.ensureCapacity(dice.between(-5, 50)),
                () -> text.trimToSize());
    }

    public static String builderReading(int seed) {
        Dice dice = new Dice(seed);
        StringBuilder text = new StringBuilder(Samples.brokenText(dice));
        String part = Samples.part(dice, text.toString());
        int at = Samples.index(dice, text.length());
        int end = Samples.index(dice, text.length());
        char[] target = "------".toCharArray();
        return Transcript.of(
                () -> text.length(),
                () -> text.isEmpty(),
                () -> text.charAt(at),
                () -> text.codePointAt(at),
                () -> text.codePointBefore(at),
                () -> text.codePointCount(at, end),
                () -> text.offsetByCodePoints(at, dice.between(-2, 2)),
                () -> text.indexOf(part),
                () -> text.indexOf(part, at),
                () -> text.lastIndexOf(part),
                () -> text.lastIndexOf(part, at),
                () -> text.substring(at),
                () -> text.substring(at, end),
                () -> text.subSequence(at, end),
                () -> text.compareTo(new StringBuilder(part)),
                () -> text.equals(new StringBuilder(text)),
                () -> new StringBuilder(dice.between(-1, 3)),
                () -> Transcript.after(target, () -> text.getChars(at, end, target, seed % 3)));
    }

    public static String bufferAppending(int seed) {
        Dice dice = new Dice(seed);
        StringBuffer text = new StringBuffer();
        char[] units = dice.text(3).toCharArray();
        CharSequence sequence = Samples.orNull(dice, dice.text(3));
        return Transcript.after(
                text,
                () -> text.append(Samples.orNull(dice, dice.text(2))).append(dice.flip()),
                () -> text.append(dice.unit()).append(dice.anyInt()).append(dice.anyLong()),
                () -> text.append(seed / 3f).append(dice.anyDouble()).append((Object) sequence),
                () -> text.append(dice.flip() ? null : new StringBuffer("b")).append(sequence),
                () -> text.append(sequence, Samples.index(dice, 1), Samples.index(dice, 3)),
                () -> text.append(dice.between(0, 5) == 0 ? null : units),
                () -> text.append(units, Samples.index(dice, 1), Samples.index(dice, 2)),
                () -> text.appendCodePoint(Samples.codePoint(dice)),
                () -> text.append(text));
    }

    public static String bufferInserting(int seed) {
        Dice dice = new Dice(seed);
        StringBuffer text = new StringBuffer(dice.text(5));
        int at = Samples.index(dice, text.length());
        char[] units = dice.text(3).toCharArray();
        CharSequence sequence = Samples.orNull(dice, dice.text(3));
        return Transcript.after(
                text,
                () -> text.insert(at, Samples.orNull(dice, dice.text(2))).insert(at, dice.flip()),
                () -> text.insert(at, dice.unit()),
                () -> text.insert(at, dice.anyInt()).insert(at, dice.anyLong()),
                () -> text.insert(at, seed / 3f).insert(at, dice.anyDouble()),
                () -> text.insert(at, (Object) sequence),
                () -> text.insert(at, sequence),
                () -> text.insert(at, sequence, Samples.index(dice, 1), Samples.index(dice, 3)),
                () -> text.insert(at, units),
                () -> text.insert(at, units, Samples.index(dice, 1), Samples.index(dice, 2)));
    }

    public static String bufferEditing(int seed) {
        Dice dice = new Dice(seed);
        StringBuffer text = new StringBuffer((CharSequence) (Samples.brokenText(dice) + "xyz"));
        return Transcript.after(
                text,
                () -> text.reverse(),
                () -> text.setCharAt(Samples.index(dice, 4), dice.unit()),
                () -> text.replace(Samples.index(dice, 3), Samples.index(dice, 9), dice.text(2)),
                () -> text.delete(Samples.index(dice, 3), Samples.index(dice, 5)),
                () -> text.deleteCharAt(Samples.index(dice, 3)),
                () -> text.setLength(dice.between(-1, 9)),
                () -> text.ensureCapacity(dice.between(-5, 50)),
                () -> text.trimToSize());
    }

    public static String bufferReading(int seed) {
        Dice dice = new Dice(seed);
        StringBuffer text = new StringBuffer(Samples.brokenText(dice));
        String part = Samples.part(dice, text.toString());
        int at = Samples.index(dice, text.length());
        int end = Samples.index(dice, text.length());
        char[] target = "------".toCharArray();
        return Transcript.of(
                () -> text.length(),
                () -> text.isEmpty(),
                () -> text.charAt(at),
                () -> text.codePointAt(at),
                () -> text.codePointBefore(at),
                () -> text.codePointCount(at, end),
                () -> text.offsetByCodePoints(at, dice.between(-2, 2)),
                () -> text.indexOf(part),
                () -> text.indexOf(part, at),
                () -> text.lastIndexOf(part),
                () -> text.lastIndexOf(part, at),
                () -> text.substring(at),
                () -> text.substring(at, end),
                () -> text.subSequence(at, end),
                () -> text.compareTo(new StringBuffer(part)),
                () -> text.equals(new StringBuffer(text)),
                () -> new StringBuffer(dice.between(-1, 3)),
                () -> Transcript.after(target, () -> text.getChars(at, end, target, seed % 3)));
    }

    public static String joiners(int seed) {
        Dice dice = new Dice(seed);
        StringJoiner plain = new StringJoiner(dice.text(2));
        StringJoiner framed = new StringJoiner(", ", dice.text(1), dice.text(1));
        return Transcript.of(
                () -> framed.length(),
                () -> framed.setEmptyValue(Samples.orNull(dice, dice.text(2))),
                () -> dice.flip() ? plain.add(dice.text(2)).add(null) : plain,
                () -> framed.merge(plain),
                () -> framed.add(dice.text(1)).merge(framed),
                () -> framed.length(),
                () -> framed.merge(null),
                () -> new StringJoiner(Samples.orNull(dice, ""), Samples.orNull(dice, "["), "]"));
    }

    public static String tokenizers(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.text(14);
        StringTokenizer words = new StringTokenizer(text);
        StringTokenizer fields = new StringTokenizer(text, ",.-", dice.flip());
        return Transcript.of(
                () -> words.countTokens(),
                () -> words.nextToken(),
                () -> words.nextElement(),
                () -> words.hasMoreElements(),
                () -> fields.countTokens(),
                () -> fields.nextToken(),
                () -> fields.nextToken("ab"),
                () -> fields.hasMoreTokens(),
                () -> fields.nextToken(),
                () -> new StringTokenizer(Samples.orNull(dice, text), "").countTokens());
    }
}
