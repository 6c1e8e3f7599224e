package probes;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;

/** Base64, hexadecimal and URL encodings, and the streams that stay in memory. */
@SuppressWarnings("deprecation")
public class Codecs {
    public static String base64(int seed) {
        Dice dice = new Dice(seed);
        byte[] bytes = Samples.bytes(dice, 7);
        boolean url = dice.flip();
        Base64.Encoder encoder = url ? Base64.getUrlEncoder() : Base64.getEncoder();
        Base64.Decoder decoder = url ? Base64.getUrlDecoder() : Base64.getDecoder();
        String odd = Samples.joined(dice, 5, "Q", "Uz", "9", "=", "==", "+", "_", " ");
        return Transcript.of(
                () -> encoder.encodeToString(bytes),
                () -> decoder.decode(encoder.encode(bytes)),
                () -> decoder.decode(encoder.withoutPadding().encodeToString(bytes)),
                () -> decoder.decode(odd));
    }

    public static String hexadecimal(int seed) {
        Dice dice = new Dice(seed);
        HexFormat plain = HexFormat.of();
        HexFormat upper = HexFormat.ofDelimiter(dice.pick("", ":", ", ")).withUpperCase();
        HexFormat format = upper.withPrefix(dice.pick("", "0x"));
        byte[] bytes = Samples.bytes(dice, 4);
        String odd = Samples.joined(dice, 5, "0", "aF", "7c", ":", "g");
        long value = dice.anyLong();
        return Transcript.of(
                () -> format.formatHex(bytes),
                () -> format.withLowerCase().withDelimiter("-").formatHex(bytes, seed % 3, 2),
                () -> format.parseHex(format.formatHex(bytes)),
                () -> plain.parseHex(odd),
                () -> upper.parseHex(odd),
                () -> format.toHexDigits((byte) value),
                () -> format.toHexDigits((char) value),
                () -> format.toHexDigits((short) value),
                () -> format.toHexDigits((int) value),
                () -> format.toHexDigits(value),
                () -> format.toHexDigits(value, dice.between(-1, 17)),
                () -> HexFormat.isHexDigit(Samples.codePoint(dice)),
                () -> HexFormat.fromHexDigit(dice.unit()),
                () -> HexFormat.fromHexDigits(odd));
    }

    public static String urls(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.flip() ? dice.text(8) : Samples.brokenText(dice);
        String ascii = Samples.joined(dice, 5, "a", " ", "~", "*", "+", "%", "%4", "1", "-", "%20");
        String name = dice.pick("UTF-8", "UTF-8", "ISO-8859-1", "US-ASCII");
        Charset charset = Charset.forName(name);
        return Transcript.of(
                () -> URLEncoder.encode(ascii),
                () -> URLEncoder.encode(Samples.orNull(dice, text), name),
                () -> URLDecoder.decode(URLEncoder.encode(text, charset), name),
                () -> URLDecoder.decode(ascii, StandardCharsets.ISO_8859_1),
                () -> URLDecoder.decode(URLEncoder.encode(ascii)));
    }

    private static String write(Writer writer, Dice dice) {
        String text = Samples.orNull(dice, dice.text(4));
        char[] units = dice.text(4).toCharArray();
        return Transcript.after(
                writer,
                () -> writer.write(dice.anyInt()),
                () -> writer.write(text),
                () -> writer.write("text", dice.between(-1, 2), dice.between(0, 3)),
                () -> writer.write(units),
                () -> writer.write(units, dice.between(-1, 2), dice.between(-1, 3)),
                () -> writer.append(text).append(dice.unit()),
                () -> writer.append(text, dice.between(-1, 2), dice.between(0, 3)),
                () -> writer.flush(),
                () -> writer.close());
    }

    /** Has only the methods that a writer must have. */
    private static final class PlainWriter extends Writer {
        private String text = "";

        public void write(char[] units, int offset, int count) {
            text += new String(units, offset, count);
        }

        public void flush() {}

        public void close() {}

        public String toString() {
            return text;
        }
    }

    public static String writers(int seed) {
        Dice dice = new Dice(seed);
        StringWriter writer = dice.flip() ? new StringWriter() : new StringWriter(seed % 7 - 1);
        return write(writer, dice) + writer.getBuffer() + write(new PlainWriter(), dice);
    }

    private static final class Countdown extends Reader {
        private int left = 2;

        public int read(char[] target, int offset, int count) {
            target[offset] = (char) ('0' + left);
            return left-- > 0 ? 1 : -1;
        }

        public void close() {}
    }

    public static String readers(int seed) {
        Dice dice = new Dice(seed);
        Reader reader = dice.between(0, 3) == 0 ? new Countdown() : new StringReader(dice.text(6));
        char[] target = {'-', '-', '-'};
        return Transcript.of(
                () -> reader.read(),
                () -> reader.read(target, dice.between(-1, 2), dice.between(-1, 2)),
                () -> reader.read(target),
                () -> reader.read(),
                () -> Transcript.after(target, () -> reader.close(), () -> reader.read()));
    }

    public static String byteStreams(int seed) throws IOException {
        Dice dice = new Dice(seed);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputStream doubler =
                new OutputStream() {
                    public void write(int octet) {
                        bytes.write(2 * octet);
                    }
                };
        doubler.write(Samples.bytes(dice, 3));
        doubler.write(new byte[] {1, 2, 3}, dice.between(0, 1), dice.between(0, 2));
        doubler.flush();
        doubler.close();
        bytes.writeBytes(Samples.bytes(dice, 3));
        return Transcript.of(
                () -> bytes.size(),
                () -> bytes.toByteArray(),
                () -> bytes.toString("ISO-8859-1"),
                () -> bytes.toString(StandardCharsets.US_ASCII),
                () -> Transcript.after(bytes, bytes::reset),
                () -> Transcript.after(bytes, () -> bytes.write(new byte[3], seed % 4, 1)),
                () -> new ByteArrayOutputStream(dice.between(-1, 1)));
    }

    public static String byteSources(int seed) {
        Dice dice = new Dice(seed);
        InputStream source = new ByteArrayInputStream(Samples.bytes(dice, 8));
        byte[] target = new byte[dice.between(0, 3)];
        return Transcript.of(
                () -> source.read(),
                () -> source.read(target, dice.between(-1, 2), dice.between(-1, 2)),
                () -> source.read(target),
                () -> Transcript.after(target, source::close),
                () -> source.available(),
                () -> source.readAllBytes(),
                () -> source.read(),
                () -> new ByteArrayInputStream(null));
    }

    public static String lines(int seed) {
        Dice dice = new Dice(seed);
        String text = Samples.joined(dice, 9, "a", "bc", "\n", "\r", "\r\n");
        BufferedReader reader = new BufferedReader(new StringReader(text));
        return Transcript.of(
                () -> reader.readLine(),
                () -> reader.read(),
                () -> reader.lines().toArray(),
                () -> reader.readLine(),
                () -> Transcript.after("", reader::close, reader::readLine),
                () -> reader.lines().toArray());
    }

    public static String printing(int seed) {
        Dice dice = new Dice(seed);
        StringWriter text = new StringWriter();
        PrintWriter out = dice.flip() ? new PrintWriter(text) : new PrintWriter(text, true);
        String word = Samples.orNull(dice, dice.text(3));
        out.print(dice.flip());
        out.println(dice.flip());
        out.print(dice.unit());
        out.println(dice.unit());
        out.print(dice.anyInt());
        out.println(dice.anyInt());
        out.print(dice.anyLong());
        out.println(dice.anyLong());
        out.print(seed / 8f);
        out.println(seed / 8f);
        out.print(dice.anyDouble());
        out.println(dice.anyDouble());
        out.print(dice.text(2).toCharArray());
        out.println(dice.text(2).toCharArray());
        out.print(word);
        out.println(word);
        out.print((Object) word);
        out.println((Object) word);
        out.println();
        out.printf("%3d", seed).printf(Locale.US, "%s", word).format(Locale.ROOT, "%x", seed);
        return Transcript.after(
                text,
                () -> out.format("a%sb%d", word, word),
                () -> out.write(dice.anyInt()),
                () -> out.write(word),
                () -> out.write("text", dice.between(-1, 2), dice.between(0, 3)),
                () -> out.write(dice.text(3).toCharArray()),
                () -> out.append(word).append(dice.unit()).append(word, 0, dice.between(0, 3)),
                () -> out.flush(),
                () -> out.close());
    }

    public static String console(int seed) {
        Dice dice = new Dice(seed);
        PrintStream out = dice.flip() ? System.out : System.err;
        StringBuilder seen = new StringBuilder();
        Object noisy =
                new Object() {
                    public String toString() {
                        seen.append('!');
                        return dice.flip() ? null : "";
                    }
                };
        out.print(true);
        out.println(true);
        out.print('a');
        out.println('a');
        out.print(1);
        out.println(1);
        out.print(1L);
        out.println(1L);
        out.print(1f);
        out.println(1f);
        out.print(1.0);
        out.println(1.0);
        out.print((String) null);
        out.println((String) null);
        out.println();
        out.append('a').append("b").write(seed);
        out.flush();
        new Exception().printStackTrace();
        return Transcript.after(
                seen,
                () -> out.print(noisy),
                () -> out.println(noisy),
                () -> out.println(dice.flip() ? null : new char[1]),
                () -> out.printf(dice.pick("%s", "%d", "%s%s"), "a"),
                () -> out.printf(Locale.US, "%d", 1).format(Locale.US, "%d", dice.unit()),
                () -> new Exception().printStackTrace(dice.flip() ? null : out));
    }
}
