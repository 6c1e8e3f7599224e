package java.time.format;

import java.time.DateTimeException;

@SuppressWarnings("serial")
public class DateTimeParseException extends DateTimeException {
    private final String text;

    public DateTimeParseException(String message, CharSequence text, int index) {
        super(message);
        this.text = text.toString();
    }

    public String getParsedString() {
        return text;
    }

    public native Throwable getCause();
}
