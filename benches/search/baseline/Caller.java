import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A thread that calls library functions, and is broken out of any call that overruns. */
final class Caller extends Thread {
    /** The result of a call that threw or overran. It equals no expected value. */
    static final Object FAILED = new Object();

    private static final long TIMEOUT_NANOSECONDS = 200_000_000;
    private static final long POLL_MILLISECONDS = 20;

    private final Consumer<Caller> work;
    private volatile boolean calling;
    private volatile long callStart;

    private Caller(Consumer<Caller> work) {
        this.work = work;
    }

    /** Runs {@code work} once on each core, and keeps the clock until all have finished. */
    static void onAllCores(Consumer<Caller> work) throws InterruptedException {
        List<Caller> callers = new ArrayList<>();
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            callers.add(new Caller(work));
        }
        callers.forEach(Caller::start);
        for (Caller caller : callers) {
            while (caller.isAlive()) {
                caller.join(POLL_MILLISECONDS);
                callers.forEach(Caller::stopIfOverrunning);
            }
        }
    }

    @Override
    public void run() {
        work.accept(this);
    }

    Object call(Method function, Object[] arguments) {
        try {
            callStart = System.nanoTime();
            calling = true;
            try {
                return function.invoke(null, arguments);
            } finally {
                leaveCall();
            }
        } catch (ReflectiveOperationException | Error failure) {
            return FAILED;
        }
    }

    /** Shares a lock with {@link #stopIfOverrunning}, so that a stop lands inside its call. */
    private synchronized void leaveCall() {
        calling = false;
    }

    /** Only {@code stop}, which works up to JDK 19, ends a tight loop and frees its core. */
    @SuppressWarnings({"deprecation", "removal"})
    private synchronized void stopIfOverrunning() {
        if (calling && System.nanoTime() - callStart > TIMEOUT_NANOSECONDS) {
            calling = false;
            stop();
        }
    }
}
