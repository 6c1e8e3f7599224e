package satsy;

import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A standard input that makes up each line when it is asked for, by the pattern of the site that asks. */
final class Dealer extends InputStream {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    /** A reader of the program's own takes up four or five. */
    private static final int FRAMES_IN_A_SITE = 8;

    final List<BigInteger> sites = new ArrayList<>();
    boolean isDrained;

    private final List<String[]> columns = new ArrayList<>();
    private final String usual;
    /** Sites and their patterns in turn, or null if sites are not told apart. */
    private final List<?> patterns;
    private int position;
    private byte[] line = {};
    private int taken;

    Dealer(List<?> columns, String usual, Wire.Entries patterns) {
        for (Object column : columns) {
            this.columns.add(((String) column).split("\n", -1));
        }
        this.usual = usual;
        this.patterns = patterns == null ? null : patterns.parts();
    }

    @Override
    public int read() {
        return hasMore() ? Byte.toUnsignedInt(line[taken++]) : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (length == 0 || !hasMore()) {
            return length == 0 ? 0 : -1;
        }
        int count = Math.min(length, line.length - taken);
        System.arraycopy(line, taken, buffer, offset, count);
        taken += count;
        return count;
    }

    private boolean hasMore() {
        if (taken == line.length && !isDrained) {
            deal();
        }
        return !isDrained;
    }

    private void deal() {
        var site = BigInteger.valueOf(patterns == null ? 0 : site());
        int found = patterns == null ? -1 : patterns.indexOf(site);
        String pattern = found < 0 ? usual : (String) patterns.get(found + 1);
        isDrained = position + pattern.length() >= columns.get(0).length;
        if (isDrained) {
            return;
        }
        var tokens = new StringJoiner(" ", "", "\n");
        for (char kind : pattern.toCharArray()) {
            tokens.add(columns.get(kind - '0')[position++]);
        }
        sites.add(site);
        line = tokens.toString().getBytes(StandardCharsets.UTF_8);
        taken = 0;
    }

    private static int site() {
        int hash = STACK.walk(frames -> frames
                .filter(frame -> frame.getDeclaringClass().getClassLoader() instanceof Program.Loader)
                .limit(FRAMES_IN_A_SITE)
                .mapToInt(StackWalker.StackFrame::getByteCodeIndex)
                .reduce(1, (sum, index) -> sum * 8191 + index));
        return hash & Integer.MAX_VALUE;
    }
}
