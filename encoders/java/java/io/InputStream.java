package java.io;

public abstract class InputStream implements Closeable {
    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] target) throws IOException {
        return read(target, 0, target.length);
    }

    public native int read(byte[] target, int offset, int count) throws IOException;

    public native int available() throws IOException;

    public native byte[] readAllBytes() throws IOException;

    public void close() throws IOException {}
}
