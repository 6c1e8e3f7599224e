package java.io;

import satsy.Failures;

public class StringWriter extends Writer {
    private final StringBuffer buffer = new StringBuffer();

    public StringWriter() {}

    public StringWriter(int capacity) {
        if (capacity < 0) {
            throw Failures.argument();
        }
        buffer.ensureCapacity(capacity);
    }

    public void write(int unit) {
        buffer.append((char) unit);
    }

    public void write(char[] units, int offset, int count) {
        if (offset < 0) {
            throw Failures.index();
        }
        buffer.append(units, offset, count);
    }

    public void write(String text) {
        buffer.append(text);
    }

    public void write(String text, int offset, int count) {
        buffer.append(text, offset, offset + count);
    }

    public StringWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public StringWriter append(CharSequence text, int start, int end) {
        CharSequence units = text == null ? "null" : text;
        return append(units.subSequence(start, end));
    }

    public StringWriter append(char unit) {
        write(unit);
        return this;
    }

    public StringBuffer getBuffer() {
        return buffer;
    }

    public void flush() {}

    public void close() throws IOException {}

    public String toString() {
        return buffer.toString();
    }
}
