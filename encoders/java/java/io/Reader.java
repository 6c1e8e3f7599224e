package java.io;

public abstract class Reader implements Closeable {
    protected Reader() {}

    public abstract int read(char[] target, int offset, int count) throws IOException;

    public abstract void close() throws IOException;

    public int read() throws IOException {
        char[] unit = new char[1];
        return read(unit, 0, 1) == -1 ? -1 : unit[0];
    }

    public int read(char[] target) throws IOException {
        return read(target, 0, target.length);
    }
}
