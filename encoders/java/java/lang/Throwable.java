package java.lang;

import java.io.PrintStream;
import java.io.Serializable;
import satsy.Failures;
import satsy.Native;

@SuppressWarnings("serial")
public class Throwable implements Serializable {
    String message;
    private Throwable cause;
    private boolean causeIsSet;
    private boolean dropsSuppressed;
    private Throwable[] suppressed;

    public Throwable() {}

    public Throwable(String message) {
        this.message = message;
    }

    public Throwable(String message, Throwable cause) {
        this.message = message;
        this.cause = cause;
        causeIsSet = true;
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.summary(), cause);
    }

    protected Throwable(String message, Throwable cause, boolean suppresses, boolean traces) {
        this(message, cause);
        dropsSuppressed = !suppresses;
    }

    /** Lets an exception with unknown wording be wrapped, as long as nobody reads the wrapper. */
    private String summary() {
        return isWordingUnknown() ? Native.UNKNOWN_MESSAGE : toString();
    }

    private boolean isWordingUnknown() {
        return message != null && Native.isKnown(message) && message.equals(Native.UNKNOWN_MESSAGE);
    }

    public String getMessage() {
        if (isWordingUnknown()) {
            throw Native.unsupported("the wording of a JDK exception");
        }
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (causeIsSet) {
            throw new IllegalStateException(Native.UNKNOWN_MESSAGE, this);
        }
        if (cause == this) {
            throw new IllegalArgumentException(Native.UNKNOWN_MESSAGE, this);
        }
        this.cause = cause;
        causeIsSet = true;
        return this;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException(Native.UNKNOWN_MESSAGE, other);
        }
        if (other == null) {
            throw Failures.nullPointer();
        }
        if (!dropsSuppressed) {
            Throwable[] earlier = getSuppressed();
            suppressed = new Throwable[earlier.length + 1];
            Native.arrayCopy(earlier, 0, suppressed, 0, earlier.length);
            suppressed[earlier.length] = other;
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    /** The console shows nothing. */
    public void printStackTrace() {}

    public void printStackTrace(PrintStream console) {
        if (console == null) {
            throw Failures.nullPointer();
        }
    }

    public Throwable fillInStackTrace() {
        return this;
    }

    public String toString() {
        String detail = getLocalizedMessage();
        return detail == null ? getClass().getName() : getClass().getName() + ": " + detail;
    }
}
