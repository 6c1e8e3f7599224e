package java.io;

import java.util.Objects;
import satsy.Failures;
import satsy.Native;

public class StringReader extends Reader {
    /** What is still to be read, or null once the reader is closed. */
    private String rest;

    public StringReader(String text) {
        rest = text.substring(0);
    }

    String take(int most) {
        String taken = rest.substring(0, Math.min(most, rest.length()));
        rest = rest.substring(taken.length());
        return taken;
    }

    void requireOpen() throws IOException {
        if (rest == null) {
            throw new IOException(Native.UNKNOWN_MESSAGE);
        }
    }

    public int read() throws IOException {
        requireOpen();
        return rest.isEmpty() ? -1 : take(1).charAt(0);
    }

    public int read(char[] target, int offset, int count) throws IOException {
        requireOpen();
        if (offset < 0) {
            throw Failures.index();
        }
        Objects.checkFromIndexSize(offset, count, target.length);
        String taken = take(count);
        taken.getChars(0, taken.length(), target, offset);
        return taken.isEmpty() && count > 0 ? -1 : taken.length();
    }

    public void close() {
        rest = null;
    }
}
