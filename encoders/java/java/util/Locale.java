package java.util;

import java.io.Serializable;
import satsy.Native;

/**
 * Only locales that agree on case and on how numbers are written can be made, so other models need
 * not look at the one they are given. The default is taken to be one of them, but not which.
 */
@SuppressWarnings("serial")
public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = tagged("");
    public static final Locale ENGLISH = tagged("en");
    public static final Locale US = tagged("en_US");
    private static final Locale DEFAULT = tagged(null);

    private String tag;

    private Locale() {}

    /** Not a constructor, because a real one takes a string too and must stay unsupported. */
    private static Locale tagged(String tag) {
        Locale locale = new Locale();
        locale.tag = tag;
        return locale;
    }

    public enum Category {
        DISPLAY,
        FORMAT
    }

    public static Locale getDefault() {
        return DEFAULT;
    }

    public static native Locale getDefault(Category category);

    public String getLanguage() {
        return toString().isEmpty() ? "" : "en";
    }

    public String getCountry() {
        return toString().endsWith("US") ? "US" : "";
    }

    public boolean equals(Object other) {
        return this == other || other instanceof Locale && toString().equals(other.toString());
    }

    public native int hashCode();

    public native Object clone();

    public final String toString() {
        if (tag == null) {
            throw Native.unsupported("the default locale");
        }
        return tag;
    }
}
