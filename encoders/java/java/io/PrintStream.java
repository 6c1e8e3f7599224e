package java.io;

import java.util.Locale;
import java.util.Objects;

/**
 * The console, which shows nothing: what a function prints is no part of its result. Arguments are
 * still converted where that can throw or run the caller's code.
 */
public class PrintStream extends OutputStream implements Appendable, Closeable {
    /** For System alone: the JDK's constructors, which all take a destination, are not modelled. */
    protected PrintStream() {}

    public void println() {}

    public void print(boolean value) {}

    public void println(boolean value) {}

    public void print(char value) {}

    public void println(char value) {}

    public void print(int value) {}

    public void println(int value) {}

    public void print(long value) {}

    public void println(long value) {}

    public void print(float value) {}

    public void println(float value) {}

    public void print(double value) {}

    public void println(double value) {}

    public void print(String value) {}

    public void println(String value) {}

    public void print(char[] units) {
        Objects.requireNonNull(units);
    }

    public void println(char[] units) {
        print(units);
    }

    public void print(Object value) {
        Objects.requireNonNull(String.valueOf(value));
    }

    public void println(Object value) {
        String.valueOf(value);
    }

    public PrintStream format(String format, Object... values) {
        String.format(format, values);
        return this;
    }

    public PrintStream format(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    public PrintStream printf(String format, Object... values) {
        return format(format, values);
    }

    public PrintStream printf(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    public PrintStream append(char unit) {
        return this;
    }

    public PrintStream append(CharSequence text) {
        println(text);
        return this;
    }

    public native PrintStream append(CharSequence text, int start, int end);

    public void write(int octet) {}

    public void flush() {}

    public native void close();
}
