package java.util;

import satsy.Native;

public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String whenEmpty;
    /** Null until something is added. */
    private String items;

    /** Joins with a delimiter. */
    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    /** Joins with a delimiter, between a prefix and a suffix. */
    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = prefix.toString();
        this.delimiter = delimiter.toString();
        this.suffix = suffix.toString();
    }

    /** Chooses the text to give while nothing has been added. */
    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = text.toString();
        return this;
    }

    /** Adds an item after the others. */
    public StringJoiner add(CharSequence item) {
        String text = String.valueOf(item);
        items = items == null ? text : items + delimiter + text;
        return this;
    }

    /** Adds what another joiner has joined as one item. */
    public StringJoiner merge(StringJoiner other) {
        return other.items == null ? this : add(other.items);
    }

    /** Measures the joined text. */
    public int length() {
        return Native.length(toString());
    }

    /** Gives the joined text. */
    public String toString() {
        if (items != null) {
            return prefix + items + suffix;
        }
        return whenEmpty == null ? prefix + suffix : whenEmpty;
    }
}
