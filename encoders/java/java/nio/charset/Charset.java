package java.nio.charset;

import satsy.Failures;
import satsy.Native;

public abstract class Charset implements Comparable<Charset> {
    private final String name;

    Charset(String name) {
        this.name = name;
    }

    public static Charset forName(String name) {
        if (name == null) {
            throw Failures.argument();
        }
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) >= 128) {
                throw Native.unsupported("a malformed charset name");
            }
        }
        switch (name.toUpperCase()) {
            case "UTF-8":
            case "UTF8":
                return StandardCharsets.UTF_8;
            case "ISO-8859-1":
            case "LATIN1":
                return StandardCharsets.ISO_8859_1;
            case "US-ASCII":
            case "ASCII":
                return StandardCharsets.US_ASCII;
            case "UTF-16BE":
                return StandardCharsets.UTF_16BE;
            case "UTF-16LE":
                return StandardCharsets.UTF_16LE;
            case "UTF-16":
                return StandardCharsets.UTF_16;
            default:
                throw Native.unsupported("a charset that is not one of the standard six");
        }
    }

    public static Charset defaultCharset() {
        return StandardCharsets.DEFAULT;
    }

    public final String name() {
        if (name == null) {
            throw Native.unsupported("the default charset");
        }
        return name;
    }

    public final int compareTo(Charset other) {
        return name().compareToIgnoreCase(other.name());
    }

    public final boolean equals(Object other) {
        return this == other || other instanceof Charset && name().equals(other.toString());
    }

    public final int hashCode() {
        return name().hashCode();
    }

    public final String toString() {
        return name();
    }
}
