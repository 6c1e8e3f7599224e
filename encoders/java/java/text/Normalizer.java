package java.text;

import satsy.Pure;

public final class Normalizer {
    private Normalizer() {}

    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    public static String normalize(CharSequence text, Form form) {
        return Pure.normalize(text.toString(), form.name());
    }

    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).equals(text.toString());
    }
}
