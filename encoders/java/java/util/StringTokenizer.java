package java.util;

import satsy.Native;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final int length;
    private final boolean keepsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f", false);
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean keepsDelimiters) {
        this.text = text;
        this.keepsDelimiters = keepsDelimiters;
        length = text.length();
        use(delimiters);
    }

    private void use(String delimiters) {
        if (delimiters == null) {
            throw Native.unsupported("null delimiters");
        }
        for (int i = 0; i < delimiters.length(); i++) {
            if (Character.isSurrogate(delimiters.charAt(i))) {
                throw Native.unsupported("supplementary delimiters");
            }
        }
        this.delimiters = delimiters;
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < length;
    }

    public String nextToken() {
        int start = tokenStart(position);
        position = start;
        if (start == length) {
            throw new NoSuchElementException();
        }
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        use(delimiters);
        return nextToken();
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < length; at = tokenStart(tokenEnd(at))) {
            count++;
        }
        return count;
    }

    private int tokenStart(int from) {
        int at = from;
        while (!keepsDelimiters && at < length && isDelimiter(at)) {
            at++;
        }
        return at;
    }

    private int tokenEnd(int start) {
        int at = start;
        while (at < length && !isDelimiter(at)) {
            at++;
        }
        return Math.max(at, start + 1);
    }

    private boolean isDelimiter(int index) {
        return Native.find(delimiters, Native.unitText(Native.unitAt(text, index)), 0) >= 0;
    }
}
