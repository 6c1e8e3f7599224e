package java.io;

import java.util.stream.Stream;
import satsy.Native;

/** Reads only from a StringReader, and only text that the JVM would buffer in one go. */
public class BufferedReader extends Reader {
    private static final int BUFFER_SIZE = 8192;

    private final StringReader source;
    private String buffered = "";

    public BufferedReader(Reader source) {
        if (source.getClass() != StringReader.class) {
            throw Native.unsupported("buffering what is not a StringReader");
        }
        this.source = (StringReader) source;
    }

    /** Whether there is anything left to read. */
    private boolean fill() throws IOException {
        if (buffered == null) {
            throw new IOException(Native.UNKNOWN_MESSAGE);
        }
        if (buffered.isEmpty()) {
            source.requireOpen();
            buffered = source.take(BUFFER_SIZE);
            if (buffered.length() == BUFFER_SIZE) {
                throw Native.unsupported("buffering a long text");
            }
        }
        return !buffered.isEmpty();
    }

    public int read() throws IOException {
        if (!fill()) {
            return -1;
        }
        char unit = buffered.charAt(0);
        buffered = buffered.substring(1);
        return unit;
    }

    public native int read(char[] target, int offset, int count) throws IOException;

    public String readLine() throws IOException {
        if (!fill()) {
            return null;
        }
        int end = Math.min((buffered + "\n").indexOf("\n"), (buffered + "\r").indexOf("\r"));
        String line = buffered.substring(0, end);
        int next = end + (buffered.startsWith("\r\n", end) ? 2 : 1);
        buffered = buffered.substring(Math.min(next, buffered.length()));
        return line;
    }

    public Stream<String> lines() {
        Stream<String> attempts = Stream.generate(() -> uncheckedLine());
        return attempts.takeWhile((String line) -> line != null);
    }

    private String uncheckedLine() {
        try {
            return readLine();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void close() throws IOException {
        source.close();
        buffered = null;
    }
}
