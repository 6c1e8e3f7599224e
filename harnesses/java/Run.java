package satsy;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.InputMismatchException;
import java.util.List;

/** The standard output of one run of a program, and how the run ended. Nothing after its end counts. */
final class Run extends OutputStream {
    static final String FINISHED = "finished";
    static final String FAILED = "failed";
    static final String SPENT = "spent";
    private static final String MISREAD = "misread";
    private static final int LONGEST_OUTPUT = 1 << 14;

    static volatile Run current;

    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private String ending;
    private long stepsLeft;
    private Reply excuse;

    @Override
    public void write(int unit) {
        write(new byte[] {(byte) unit}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (written.size() + length > LONGEST_OUTPUT) {
            throw Meter.halt(SPENT);
        } else if (ending == null) {
            written.write(bytes, offset, length);
        }
    }

    synchronized void end(String how) {
        if (ending == null) {
            ending = how;
            stepsLeft = Meter.left();
        }
    }

    /** Null while it goes on. */
    synchronized String ending() {
        return ending;
    }

    synchronized void fail(Throwable thrown) {
        Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
        if (ending == null && !(cause instanceof StackOverflowError)) {
            excuse = Reply.excuse(cause);
        }
        end(cause instanceof InputMismatchException || cause instanceof NumberFormatException ? MISREAD : FAILED);
    }

    synchronized Reply reply(Dealer dealer, long steps) {
        end(FINISHED);
        String output = written.toString(StandardCharsets.UTF_8);
        var used = BigInteger.valueOf(steps - stepsLeft);
        return excuse != null
                ? excuse
                : new Reply("ran", List.of(ending, output, dealer.sites, dealer.isDrained, used));
    }
}
