package satsy;

import java.lang.reflect.InvocationTargetException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Arrays;

/** A word of the protocol, with a plain value. */
record Reply(String word, Object value) {
    static final Reply READY = new Reply("ready", null);
    private static final int MOST_CAUSES = 20;

    /** Ends a request with this reply. It is thrown only where no indexed code can catch it. */
    static final class Early extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient Reply reply;

        Early(Reply reply) {
            super(null, null, false, false);
            this.reply = reply;
        }
    }

    static Reply unsupported(String reason) {
        return new Reply("unsupported", reason);
    }

    static Early refusal(String reason) {
        return new Early(unsupported(reason));
    }

    /** For what the function itself threw. */
    static Reply ofThrown(Throwable thrown) {
        Reply excuse = excuse(thrown);
        if (excuse != null) {
            return excuse;
        }
        var classes = new ArrayList<String>();
        for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
            if (!type.isAnonymousClass()) {
                classes.add(type.getName().replace('$', '.'));
            }
        }
        return new Reply("threw", Arrays.asList(classes, thrown.getMessage()));
    }

    /** For what was thrown while a call was prepared or its result was read. */
    static Reply ofMishap(Throwable thrown) {
        if (thrown instanceof Early early) {
            return early.reply;
        }
        Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        Reply excuse = excuse(cause);
        String name = cause.getClass().getSimpleName();
        return excuse != null ? excuse : unsupported("a " + name + " while a call is prepared or its result is read");
    }

    /** The reply if the code might well not have thrown where its author runs it, or else null. */
    static Reply excuse(Throwable thrown) {
        if (Unbuilt.reached() != null) {
            return unsupported(Unbuilt.reached());
        }
        Throwable cause = thrown;
        for (int count = 0; cause != null && count < MOST_CAUSES; count++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError || cause instanceof StackOverflowError) {
                return new Reply("limit", cause instanceof OutOfMemoryError ? "memory" : "depth");
            } else if (isRefusal(cause)) {
                return unsupported("something that the sandbox forbids");
            } else if (cause instanceof LinkageError || cause instanceof ClassNotFoundException) {
                return unsupported("a class that is missing or cannot be initialised");
            }
        }
        return null;
    }

    private static boolean isRefusal(Throwable thrown) {
        String message = thrown instanceof java.io.IOException ? String.valueOf(thrown.getMessage()) : "";
        return thrown instanceof AccessDeniedException
                || thrown instanceof UnknownHostException
                || thrown.getClass().getName().equals("java.awt.HeadlessException")
                || message.contains("Permission denied")
                || message.contains("Operation not permitted");
    }
}
