package java.util.regex;

import satsy.Native;

@SuppressWarnings("serial")
public class PatternSyntaxException extends IllegalArgumentException {
    private final String pattern;

    public PatternSyntaxException(String description, String pattern, int index) {
        super(Native.UNKNOWN_MESSAGE);
        this.pattern = pattern;
    }

    public String getPattern() {
        return pattern;
    }
}
