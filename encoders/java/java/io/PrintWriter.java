package java.io;

import java.util.Formatter;
import java.util.Locale;
import satsy.Native;

/** Prints only to a StringWriter, which never fails. */
public class PrintWriter extends Writer {
    private final StringWriter target;
    private boolean closed;

    public PrintWriter(Writer target) {
        // A subclass could tell which methods call which.
        if (target.getClass() != StringWriter.class || getClass() != PrintWriter.class) {
            throw Native.unsupported("printing to what is not a StringWriter");
        }
        this.target = (StringWriter) target;
    }

    public PrintWriter(Writer target, boolean flushesLines) {
        this(target);
    }

    private StringWriter open() {
        if (closed) {
            throw Native.unsupported("printing after closing");
        }
        return target;
    }

    public void write(int unit) {
        open().write(unit);
    }

    public void write(char[] units) {
        write(units, 0, units.length);
    }

    public void write(char[] units, int offset, int count) {
        open().write(units, offset, count);
    }

    public void write(String text) {
        write(text, 0, text.length());
    }

    public void write(String text, int offset, int count) {
        open().write(text, offset, count);
    }

    public PrintWriter append(CharSequence text) {
        open().append(text);
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        open().append(text, start, end);
        return this;
    }

    public PrintWriter append(char unit) {
        write(unit);
        return this;
    }

    public void println() {
        write(System.lineSeparator());
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void println(boolean value) {
        print(value);
        println();
    }

    public void print(char value) {
        write(String.valueOf(value));
    }

    public void println(char value) {
        print(value);
        println();
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void println(int value) {
        print(value);
        println();
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void println(long value) {
        print(value);
        println();
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void println(float value) {
        print(value);
        println();
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void println(double value) {
        print(value);
        println();
    }

    public void print(char[] value) {
        write(String.valueOf(value));
    }

    public void println(char[] value) {
        print(value);
        println();
    }

    public void print(String value) {
        write(String.valueOf(value));
    }

    public void println(String value) {
        print(value);
        println();
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void println(Object value) {
        print(String.valueOf(value));
        println();
    }

    public PrintWriter format(String format, Object... values) {
        new Formatter(open().getBuffer()).format(format, values);
        return this;
    }

    public PrintWriter format(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    public PrintWriter printf(String format, Object... values) {
        return format(format, values);
    }

    public PrintWriter printf(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    public void flush() {}

    public void close() {
        closed = true;
    }
}
