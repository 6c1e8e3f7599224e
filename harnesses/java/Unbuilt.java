package satsy;

/**
 * Stands in mended sources for what did not compile: it is thrown in place of a method's body, and
 * named in place of a missing type.
 */
public final class Unbuilt extends Error {
    private static final long serialVersionUID = 1;
    /** Kept apart from the error, which the code may catch. */
    private static volatile String reached;

    public Unbuilt(String reason) {
        super(reason);
        reached = reason;
    }

    static void forget() {
        reached = null;
    }

    /** Why the code that was last reached did not compile, or null. */
    static String reached() {
        return reached;
    }
}
