package satsy;

import com.sun.management.ThreadMXBean;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Queue;
import java.util.TimeZone;
import java.util.stream.IntStream;

/** Sets the limits for one test or call, and notes the lines that it reaches. */
public final class Gauge {
    /** Enough for the classes that a test may be the first to load. */
    private static final long FREE_BYTES = 48L << 20;
    private static final int BYTES_IN_A_STEP = 8;
    private static final int ITEMS_SEARCHED_IN_A_STEP = 4;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Properties PROPERTIES = (Properties) System.getProperties().clone();

    private static boolean[] reached = {};

    private Gauge() {}

    public static void line(int line) {
        reached[line] = true;
    }

    /** Charges for going through the items, and gives them back. */
    public static <T> T searched(T items) {
        if (items instanceof CharSequence text && text.getClass().getClassLoader() == null) {
            Meter.step(text.length() / (ITEMS_SEARCHED_IN_A_STEP * ITEMS_SEARCHED_IN_A_STEP));
        } else if (items instanceof List<?>
                && !(items instanceof Queue<?>)
                && items.getClass().getClassLoader() == null) {
            Meter.step(((Collection<?>) items).size() / ITEMS_SEARCHED_IN_A_STEP);
        }
        return items;
    }

    static void start(long steps) {
        Arrays.fill(reached, false);
        Unbuilt.forget();
        Thread.interrupted();
        Run.current = new Run();
        long bytes = FREE_BYTES + Math.min(steps, Long.MAX_VALUE / (2 * BYTES_IN_A_STEP)) * BYTES_IN_A_STEP;
        Meter.allow(steps, THREADS::getCurrentThreadAllocatedBytes, bytes);
    }

    /** Makes room for the lines of this text. */
    static void expect(String text) {
        reached = new boolean[(int) text.lines().count() + 1];
    }

    static boolean isSpent() {
        return Run.SPENT.equals(Run.current.ending());
    }

    static List<BigInteger> lines() {
        return IntStream.range(0, reached.length).filter(line -> reached[line]).mapToObj(BigInteger::valueOf).toList();
    }

    /** Undoes what earlier code may have done to the process. */
    static void restore() {
        var silence = new PrintStream(OutputStream.nullOutputStream());
        System.setIn(InputStream.nullInputStream());
        System.setOut(silence);
        System.setErr(silence);
        System.setProperties((Properties) PROPERTIES.clone());
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(null);
    }
}
