package satsy;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.BaseStream;

/** One run of a test, in which the subject reports the calls that the test makes of it. */
public final class Watch {
    static final int MOST_CALLS = 200;
    /** The round in which calls really run. In the others they give placeholders. */
    static final int REAL = -1;
    /** Stands for a value that is not plain. */
    static final Object OPAQUE = new Object();
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** Null unless a test is being watched. */
    static Watch current;

    final int round;
    final List<Call> calls = new ArrayList<>();
    /** The call of the constructor that made each object. */
    final Map<Object, Call> makers = new IdentityHashMap<>();
    /** Placeholders, and objects whose constructor was skipped. */
    final Set<Object> hollow = Collections.newSetFromMap(new IdentityHashMap<>());
    int notes;
    int placeholders;
    /** How many of those were of a type with few values. */
    int choices;
    /** Whether the subject is running, so that a call is not the test's own. */
    boolean isInside;

    private final Thread thread = Thread.currentThread();

    private Watch(int round) {
        this.round = round;
    }

    static Watch of(Case test, Project.Version version, long steps, int round) {
        var world = new World(version);
        var watch = new Watch(round);
        Gauge.start(steps);
        current = watch;
        Check.thrownBy(() -> test.run(world));
        current = null;
        return watch;
    }

    public static Call enter(Object receiver, boolean canSkip, Object[] arguments) {
        Watch watch = current;
        if (watch == null || watch.isInside || Thread.currentThread() != watch.thread) {
            return Call.UNWATCHED;
        } else if (watch.calls.size() >= MOST_CALLS) {
            throw Meter.halt(Run.FINISHED);
        }
        return watch.record(receiver, canSkip, arguments);
    }

    private Call record(Object receiver, boolean canSkip, Object[] arguments) {
        // What the subject's classes do as they are initialised is none of the test's doing.
        List<StackFrame> frames = STACK.walk(all -> all.skip(2).limit(2).toList());
        StackFrame caller = frames.get(1);
        if (caller.getMethodName().equals("<clinit>")
                && caller.getDeclaringClass() == frames.get(0).getDeclaringClass()) {
            return Call.nested(this);
        }
        isInside = true;
        return new Call(this, frames.get(0), receiver, canSkip, arguments);
    }

    /** Reading a stream would take its items from the test, and the subject's own code is not run for it. */
    Object plain(Object value) {
        try {
            return Results.plain(value, part -> hollow.contains(part)
                    || part instanceof Iterator || part instanceof BaseStream || part instanceof Enumeration
                    || part instanceof Iterable && part.getClass().getClassLoader() != null
                    || part instanceof String text && Placeholders.isIn(text));
        } catch (RuntimeException refused) {
            return OPAQUE;
        }
    }
}
