package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import satsy.Encodings;

public class ByteArrayOutputStream extends OutputStream {
    /** One character for each byte. */
    private final StringBuffer octets;

    public ByteArrayOutputStream() {
        this(0);
    }

    public ByteArrayOutputStream(int capacity) {
        octets = new StringWriter(capacity).getBuffer();
    }

    public void write(int octet) {
        octets.append((char) (octet & 0xff));
    }

    public void write(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        octets.append(Encodings.decode(bytes, offset, offset + count, StandardCharsets.ISO_8859_1));
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void reset() {
        octets.setLength(0);
    }

    public int size() {
        return octets.length();
    }

    public byte[] toByteArray() {
        return bytes();
    }

    private byte[] bytes() {
        return octets.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private String decoded(Charset charset) {
        return Encodings.decode(bytes(), 0, octets.length(), charset);
    }

    public String toString() {
        return decoded(Charset.defaultCharset());
    }

    public String toString(Charset charset) {
        return decoded(Objects.requireNonNull(charset));
    }

    public String toString(String charset) throws UnsupportedEncodingException {
        return decoded(Encodings.named(charset));
    }

    public native String toString(int highByte);
}
