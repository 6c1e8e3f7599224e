package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.PrintStream;
import satsy.Native;

public final class Formatter implements Closeable, Flushable {
    private final Appendable output;
    private boolean closed;

    public Formatter() {
        output = new StringBuilder();
    }

    public Formatter(Appendable target) {
        if (!(target instanceof StringBuilder || target instanceof StringBuffer)) {
            throw Native.unsupported("formatting into what is not a builder or a buffer");
        }
        output = target;
    }

    public Formatter(Appendable target, Locale locale) {
        this(target);
    }

    public Formatter(PrintStream target) {
        this((Appendable) target);
    }

    public Formatter(Locale locale) {
        this();
    }

    public Formatter format(String format, Object... values) {
        requireOpen();
        // A malformed format fails before any value is looked at.
        FormatPiece first = FormatPiece.parse(format);
        int ordinary = 0;
        int index = -1;
        for (FormatPiece piece = first; piece != null; piece = piece.next) {
            if (piece.literal != null) {
                write(piece.literal);
                continue;
            }
            if (!piece.has('<')) {
                index = piece.position > 0 ? piece.position - 1 : ordinary++;
            }
            if (index < 0 || values != null && index >= values.length) {
                throw new MissingFormatArgumentException("");
            }
            write(piece.write(values == null ? null : values[index]));
        }
        return this;
    }

    public Formatter format(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    private void write(String text) {
        if (output instanceof StringBuilder) {
            ((StringBuilder) output).append(text);
        } else {
            ((StringBuffer) output).append(text);
        }
    }

    public void flush() {
        requireOpen();
    }

    public void close() {
        closed = true;
    }

    public String toString() {
        requireOpen();
        return output.toString();
    }

    private void requireOpen() {
        if (closed) {
            throw Native.unsupported("a closed formatter");
        }
    }
}
