package probes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.text.ParseException;
import java.util.IllegalFormatConversionException;
import java.util.MissingFormatArgumentException;
import java.util.UnknownFormatConversionException;
import java.util.regex.PatternSyntaxException;

/** The constructors and methods of the standard exceptions. */
@SuppressWarnings("serial")
public class Throwables {
    private static String describe(Throwable... throwables) {
        String text = "";
        for (Throwable thrown : throwables) {
            text += Transcript.values(thrown, thrown.getMessage(), thrown.getCause()) + "\n";
        }
        return text;
    }

    private static final class Quiet extends RuntimeException {
        Quiet(boolean suppresses) {
            super("quiet", null, suppresses, false);
        }
    }

    private static final class Fatal extends VirtualMachineError {
        Fatal() {}

        Fatal(String message) {
            super(message);
        }

        Fatal(String message, Throwable cause) {
            super(message, cause);
        }

        Fatal(Throwable cause) {
            super(cause);
        }
    }

    public static String withMessages(int seed) {
        Dice dice = new Dice(seed);
        String message = Samples.orNull(dice, dice.text(3));
        return describe(
                new Exception(), new Exception(message),
                new RuntimeException(), new RuntimeException(message),
                new IllegalArgumentException(), new IllegalArgumentException(message),
                new IllegalStateException(), new IllegalStateException(message),
                new SecurityException(), new SecurityException(message),
                new UnsupportedOperationException(), new UnsupportedOperationException(message),
                new Error(), new Error(message),
                new InternalError(), new InternalError(message),
                new IOException(), new IOException(message),
                new Throwable(), new Throwable(message),
                new ArithmeticException(), new ArithmeticException(message),
                new ArrayIndexOutOfBoundsException(), new ArrayIndexOutOfBoundsException(message),
                new ArrayStoreException(), new ArrayStoreException(message),
                new ClassCastException(), new ClassCastException(message),
                new CloneNotSupportedException(), new CloneNotSupportedException(message),
                new IndexOutOfBoundsException(), new IndexOutOfBoundsException(message),
                new InterruptedException(), new InterruptedException(message),
                new NegativeArraySizeException(), new NegativeArraySizeException(message),
                new NullPointerException(), new NullPointerException(message),
                new NumberFormatException(), new NumberFormatException(message),
                new StringIndexOutOfBoundsException(), new StringIndexOutOfBoundsException(message),
                new IncompatibleClassChangeError(), new IncompatibleClassChangeError(message),
                new LinkageError(), new LinkageError(message),
                new OutOfMemoryError(), new OutOfMemoryError(message),
                new StackOverflowError(), new StackOverflowError(message),
                new UnsupportedEncodingException(), new UnsupportedEncodingException(message),
                new Fatal(), new Fatal(message));
    }

    public static String withCauses(int seed) {
        Dice dice = new Dice(seed);
        String message = Samples.orNull(dice, dice.text(3));
        Throwable cause = dice.flip() ? null : new IOException(message);
        return describe(
                new Exception(cause), new Exception(message, cause),
                new RuntimeException(cause), new RuntimeException(message, cause),
                new IllegalArgumentException(cause), new IllegalArgumentException(message, cause),
                new IllegalStateException(cause), new IllegalStateException(message, cause),
                new SecurityException(cause), new SecurityException(message, cause),
                new UnsupportedOperationException(cause),
                new UnsupportedOperationException(message, cause),
                new Error(cause), new Error(message, cause),
                new InternalError(cause), new InternalError(message, cause),
                new IOException(cause), new IOException(message, cause),
                new Throwable(cause), new Throwable(message, cause),
                new Fatal(cause), new Fatal(message, cause),
                new LinkageError(message, cause), new AssertionError(message, cause),
                new UncheckedIOException(message, new IOException()),
                new UncheckedIOException(new IOException(message)));
    }

    public static String withDetails(int seed) {
        Dice dice = new Dice(seed);
        int index = dice.anyInt();
        ParseException malformed = new ParseException(dice.text(2), index);
        return describe(
                new IndexOutOfBoundsException(index), new IndexOutOfBoundsException(dice.anyLong()),
                new ArrayIndexOutOfBoundsException(index),
                new StringIndexOutOfBoundsException(index),
                new AssertionError(), new AssertionError(malformed),
                new AssertionError(dice.flip()),
                new AssertionError(dice.unit()), new AssertionError(malformed.getErrorOffset()),
                new AssertionError(dice.anyLong()), new AssertionError(seed / 4f),
                new AssertionError(dice.anyDouble()));
    }

    public static String withUnknownWording(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.orNull(dice, "d");
        return Transcript.of(
                () -> new PatternSyntaxException("bad", text, 0).getPattern(),
                () -> new MissingFormatArgumentException(text).getCause(),
                () -> new UnknownFormatConversionException(text).getCause(),
                () -> new IllegalFormatConversionException('d', String.class).getCause());
    }

    public static String causesAndSuppression(int seed) {
        Dice dice = new Dice(seed);
        Throwable thrown = dice.flip() ? new Exception("outer") : new Quiet(dice.flip());
        Throwable other = dice.flip() ? new Error("inner") : dice.flip() ? thrown : null;
        return Transcript.of(
                () -> thrown.initCause(other).getCause(),
                () -> thrown.initCause(other),
                () -> Transcript.after(thrown, () -> thrown.addSuppressed(other)),
                () -> thrown.getSuppressed(),
                () -> thrown.fillInStackTrace() == thrown,
                () -> thrown.getLocalizedMessage());
    }
}
