package java.lang;

import satsy.Native;

@SuppressWarnings("serial")
public class IndexOutOfBoundsException extends RuntimeException {
    public IndexOutOfBoundsException() {}

    public IndexOutOfBoundsException(String message) {
        super(message);
    }

    public IndexOutOfBoundsException(int index) {
        super(Native.UNKNOWN_MESSAGE);
    }

    public IndexOutOfBoundsException(long index) {
        super(Native.UNKNOWN_MESSAGE);
    }
}
