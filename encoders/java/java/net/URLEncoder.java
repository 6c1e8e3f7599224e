package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Objects;
import satsy.Encodings;
import satsy.Searchable;

public class URLEncoder {
    private static final HexFormat ESCAPES = HexFormat.of().withPrefix("%").withUpperCase();

    private URLEncoder() {}

    /** Percent-encodes text for the query of a URL, with plus for space. */
    @Searchable
    public static String encode(String text) {
        return escaped(text, Charset.defaultCharset());
    }

    public static String encode(String text, String charset) throws UnsupportedEncodingException {
        return escaped(text, Encodings.named(charset));
    }

    public static String encode(String text, Charset charset) {
        return escaped(text, Objects.requireNonNull(charset));
    }

    private static String escaped(String text, Charset charset) {
        String result = "";
        int done = 0;
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit < 128 && Character.isLetterOrDigit(unit) || " .-*_".indexOf(unit) >= 0) {
                result += escapes(text.substring(done, i), charset) + (unit == ' ' ? '+' : unit);
                done = i + 1;
            }
        }
        return result + escapes(text.substring(done), charset);
    }

    private static String escapes(String run, Charset charset) {
        return run.isEmpty() ? "" : ESCAPES.formatHex(Encodings.encode(run, charset));
    }
}
