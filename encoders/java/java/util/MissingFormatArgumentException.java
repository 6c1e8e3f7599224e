package java.util;

@SuppressWarnings("serial")
public class MissingFormatArgumentException extends IllegalFormatException {
    public MissingFormatArgumentException(String specifier) {
        Objects.requireNonNull(specifier);
    }
}
