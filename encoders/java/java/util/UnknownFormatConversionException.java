package java.util;

@SuppressWarnings("serial")
public class UnknownFormatConversionException extends IllegalFormatException {
    public UnknownFormatConversionException(String conversion) {
        Objects.requireNonNull(conversion);
    }
}
