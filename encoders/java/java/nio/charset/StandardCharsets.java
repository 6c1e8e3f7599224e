package java.nio.charset;

public final class StandardCharsets {
    public static final Charset US_ASCII = new Standard("US-ASCII");
    public static final Charset ISO_8859_1 = new Standard("ISO-8859-1");
    public static final Charset UTF_8 = new Standard("UTF-8");
    public static final Charset UTF_16BE = new Standard("UTF-16BE");
    public static final Charset UTF_16LE = new Standard("UTF-16LE");
    public static final Charset UTF_16 = new Standard("UTF-16");

    /** The platform's, of which nothing is assumed but that it extends ASCII. */
    static final Charset DEFAULT = new Standard(null);

    private StandardCharsets() {}

    private static final class Standard extends Charset {
        Standard(String name) {
            super(name);
        }
    }
}
