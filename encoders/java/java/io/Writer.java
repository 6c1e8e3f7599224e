package java.io;

public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Writer() {}

    public abstract void write(char[] units, int offset, int count) throws IOException;

    public abstract void flush() throws IOException;

    public abstract void close() throws IOException;

    public void write(int unit) throws IOException {
        write(new char[] {(char) unit}, 0, 1);
    }

    public void write(char[] units) throws IOException {
        write(units, 0, units.length);
    }

    public void write(String text) throws IOException {
        write(text, 0, text.length());
    }

    public void write(String text, int offset, int count) throws IOException {
        write(text.substring(offset, offset + count).toCharArray(), 0, count);
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        CharSequence units = text == null ? "null" : text;
        return append(units.subSequence(start, end));
    }

    public Writer append(char unit) throws IOException {
        write(unit);
        return this;
    }
}
