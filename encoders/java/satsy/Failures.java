package satsy;

/** The exceptions that models throw most, without the JVM's wording. */
public final class Failures {
    private Failures() {}

    public static NullPointerException nullPointer() {
        return new NullPointerException(Native.UNKNOWN_MESSAGE);
    }

    public static IllegalArgumentException argument() {
        return new IllegalArgumentException(Native.UNKNOWN_MESSAGE);
    }

    public static IndexOutOfBoundsException index() {
        return new IndexOutOfBoundsException(Native.UNKNOWN_MESSAGE);
    }

    public static StringIndexOutOfBoundsException textIndex() {
        return new StringIndexOutOfBoundsException(Native.UNKNOWN_MESSAGE);
    }

    public static ArrayIndexOutOfBoundsException arrayIndex() {
        return new ArrayIndexOutOfBoundsException(Native.UNKNOWN_MESSAGE);
    }

    public static ArithmeticException arithmetic() {
        return new ArithmeticException(Native.UNKNOWN_MESSAGE);
    }
}
