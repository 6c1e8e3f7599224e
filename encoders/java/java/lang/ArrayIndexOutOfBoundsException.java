package java.lang;

import satsy.Native;

@SuppressWarnings("serial")
public class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
    public ArrayIndexOutOfBoundsException() {}

    public ArrayIndexOutOfBoundsException(String message) {
        super(message);
    }

    public ArrayIndexOutOfBoundsException(int index) {
        super(Native.UNKNOWN_MESSAGE);
    }
}
