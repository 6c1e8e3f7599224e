package java.lang;

import satsy.Native;

@SuppressWarnings("serial")
public class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
    public StringIndexOutOfBoundsException() {}

    public StringIndexOutOfBoundsException(String message) {
        super(message);
    }

    public StringIndexOutOfBoundsException(int index) {
        super(Native.UNKNOWN_MESSAGE);
    }
}
