package java.text;

import satsy.Native;

/** Messages whose placeholders are bare numbers, as in <code>{0}</code>. */
@SuppressWarnings("serial")
public class MessageFormat extends Format {
    private final String pattern;

    public MessageFormat(String pattern) {
        this.pattern = pattern;
        // A pattern fails when it is read, before any value is looked at.
        fill(null);
    }

    public static String format(String pattern, Object... values) {
        return new MessageFormat(pattern).fill(values);
    }

    String write(Object values) {
        return fill((Object[]) values);
    }

    private String fill(Object[] values) {
        String text = "";
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char unit = pattern.charAt(i);
            if (pattern.startsWith("''", i)) {
                text += pattern.charAt(i++);
            } else if (unit == '\'') {
                quoted = !quoted;
            } else if (unit == '{' && !quoted) {
                int index = placeholderAt(i);
                boolean given = values != null && index < values.length;
                text += given ? textOf(values[index]) : "{" + index + "}";
                i += 2;
            } else {
                text += unit;
            }
        }
        return text;
    }

    private int placeholderAt(int start) {
        int index = pattern.startsWith("}", start + 2) ? pattern.charAt(start + 1) - '0' : -1;
        if (index < 0 || index > 9) {
            throw Native.unsupported("a placeholder that is more than one digit");
        }
        return index;
    }

    private static String textOf(Object value) {
        return value instanceof Number ? new DecimalFormat().write(value) : "" + value;
    }

    public native boolean equals(Object other);

    public native int hashCode();
}
