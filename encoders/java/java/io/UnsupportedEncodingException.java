package java.io;

@SuppressWarnings("serial")
public class UnsupportedEncodingException extends IOException {
    public UnsupportedEncodingException() {}

    public UnsupportedEncodingException(String message) {
        super(message);
    }
}
