package java.util;

import satsy.Native;

@SuppressWarnings("serial")
public class IllegalFormatException extends IllegalArgumentException {
    IllegalFormatException() {
        super(Native.UNKNOWN_MESSAGE);
    }
}
