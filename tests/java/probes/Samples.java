package probes;

/** Arguments for library methods: mostly ordinary, now and then null, empty or out of range. */
final class Samples {
    private static final int[] CODE_POINTS = {
        -1, 0, 0x1f, 0x7f, 0x85, 0xa0, 0xaa, 0xad, 0xb5, 0xdf, 0xff, 0x130, 0x131, 0x301, 0x3c2,
        0x660, 0x2007, 0x2028, 0x20ac, 0x2160, 0x3000, 0x4e2d, 0xd800, 0xdc00, 0xe000, 0xff15,
        0xff21, 0xffff, 0x10000, 0x10400, 0x1d7ce, 0x1f600, 0x10ffff, 0x110000
    };

    private Samples() {}

    static String orNull(Dice dice, String text) {
        return dice.between(0, 9) == 0 ? null : text;
    }

    /** In or just outside a sequence of this length. */
    static int index(Dice dice, int length) {
        if (dice.between(0, 4) == 0) {
            return dice.flip() ? dice.anyInt() : dice.between(-1, length + 1);
        }
        return dice.between(0, length);
    }

    /** Usually a short part of the text. */
    static String part(Dice dice, String text) {
        int begin = dice.between(0, text.length());
        int end = Math.min(begin + dice.between(0, 2), text.length());
        return dice.between(0, 3) == 0 ? orNull(dice, dice.text(2)) : text.substring(begin, end);
    }

    static String joined(Dice dice, int most, String... parts) {
        String text = "";
        for (int left = dice.between(0, most); left > 0; left--) {
            text += dice.pick(parts);
        }
        return text;
    }

    /** Surrogates in any order, among plain letters. */
    static String brokenText(Dice dice) {
        return joined(dice, 7, "a", "b", "\ud83d", "\ude00", "\ud83d\ude00");
    }

    static int codePoint(Dice dice) {
        int unusual = CODE_POINTS[dice.between(0, CODE_POINTS.length - 1)];
        return dice.flip() ? dice.between(0, 127) : unusual;
    }

    static int radix(Dice dice) {
        return dice.flip() ? dice.between(0, 38) : dice.flip() ? 10 : 16;
    }

    /** A whole number, near a limit of some type or slightly malformed. */
    static String numeral(Dice dice) {
        String sign = dice.pick("", "", "", "-", "-", "+");
        switch (dice.between(0, 3)) {
            case 0:
                return sign + dice.between(0, 130);
            case 1:
                String stem = dice.pick("12", "3276", "214748364", "429496729");
                String wide = dice.pick("922337203685477580", "1844674407370955161");
                return sign + (dice.between(0, 2) > 0 ? stem : wide) + dice.between(5, 9);
            case 2:
                return sign + dice.pick("0", "0x", "0X", "#") + joined(dice, 3, "1", "7", "f", "-");
            default:
                return orNull(dice, joined(dice, 3, "0", "9", "z", "-", "+", " ", "\u0663", "_"));
        }
    }

    static byte[] bytes(Dice dice, int longest) {
        byte[] bytes = new byte[dice.between(0, longest)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) dice.anyInt();
        }
        return bytes;
    }
}
