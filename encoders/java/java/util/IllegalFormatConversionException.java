package java.util;

@SuppressWarnings("serial")
public class IllegalFormatConversionException extends IllegalFormatException {
    public IllegalFormatConversionException(char conversion, Class<?> type) {
        Objects.requireNonNull(type);
    }
}
