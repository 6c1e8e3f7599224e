package java.io;

import java.util.Objects;
import satsy.Native;

public class ByteArrayInputStream extends InputStream {
    private final byte[] bytes;
    private int position;

    public ByteArrayInputStream(byte[] bytes) {
        this.bytes = Objects.requireNonNull(bytes);
    }

    public int available() {
        return bytes.length - position;
    }

    public int read() {
        return position < bytes.length ? bytes[position++] & 0xff : -1;
    }

    public int read(byte[] target, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, target.length);
        return position < bytes.length ? moveInto(target, offset, count) : -1;
    }

    public byte[] readAllBytes() {
        byte[] rest = new byte[bytes.length - position];
        moveInto(rest, 0, rest.length);
        return rest;
    }

    private int moveInto(byte[] target, int offset, int most) {
        int count = Math.min(most, bytes.length - position);
        Native.arrayCopy(bytes, position, target, offset, count);
        position += count;
        return count;
    }
}
