package oracle;

/** A call cannot be compared: the JVM gave no answer, or JSON cannot carry one of its values. */
final class LeftOut extends Exception {
    private static final long serialVersionUID = 1L;

    LeftOut(String reason) {
        super(reason);
    }
}
