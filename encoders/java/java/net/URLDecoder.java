package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Objects;
import satsy.Encodings;
import satsy.Failures;
import satsy.Searchable;

public class URLDecoder {
    private static final int ESCAPE_LENGTH = 3;

    private URLDecoder() {}

    /** Decodes percent-encoded text from the query of a URL, with plus for space. */
    @Deprecated
    @Searchable
    public static String decode(String text) {
        return unescaped(text, Charset.defaultCharset());
    }

    public static String decode(String text, String charset) throws UnsupportedEncodingException {
        return unescaped(text, Encodings.named(charset));
    }

    public static String decode(String text, Charset charset) {
        return unescaped(text, Objects.requireNonNull(charset));
    }

    private static String unescaped(String text, Charset charset) {
        byte[] run = new byte[text.length() / ESCAPE_LENGTH];
        String result = "";
        int done = 0;
        for (int at = text.indexOf("%"); at >= 0; at = text.indexOf("%", done)) {
            result += text.substring(done, at).replace('+', ' ');
            int count = 0;
            for (done = at; text.startsWith("%", done); done += ESCAPE_LENGTH) {
                int octet = octetAt(text, done);
                run[count++] = (byte) octet;
            }
            result += Encodings.decode(run, 0, count, charset);
        }
        return result + text.substring(done).replace('+', ' ');
    }

    /** The JVM reads the two digits as a number, so it takes {@code %+1} and {@code %-0} too. */
    private static int octetAt(String text, int escape) {
        try {
            int octet = Integer.parseInt(text.substring(escape + 1, escape + ESCAPE_LENGTH), 16);
            if (octet >= 0) {
                return octet;
            }
        } catch (NumberFormatException | StringIndexOutOfBoundsException malformed) {
            throw Failures.argument();
        }
        throw Failures.argument();
    }
}
