package satsy;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A call that a test made of the subject. Its public methods are called by what {@link Tapping} adds. */
public final class Call {
    static final Call UNWATCHED = new Call(null);
    /** Collections and assertions call these, whatever the test wrote. */
    private static final Set<String> IMPLICIT = Set.of("equals", "hashCode");

    String owner;
    String name;
    boolean isConstructor;
    boolean isVoid;
    Object receiver;
    /** The receiver's fields just before the call, or after it for a constructor. */
    String state;
    /** The constructor's call, or null. */
    Call maker;
    Object arguments;
    Reply outcome;
    /** What stands for its result, and what the test would take out of that. */
    final List<Object> tokens = new ArrayList<>();
    /** What stands for each component, if its result is a record. */
    Map<String, Object> components = Map.of();
    /** What stands for the exception that it should throw, or null. */
    Throwable thrown;
    /** What assertions wanted of it, each as its position in the run, a kind and a value. */
    final List<List<Object>> wishes = new ArrayList<>();

    private final Watch watch;
    private boolean isSkipped;
    private boolean isRecorded;
    private Object placeholder;
    private Object changeable;

    private Call(Watch watch) {
        this.watch = watch;
    }

    Call(Watch watch, StackFrame frame, Object receiver, boolean canSkip, Object[] given) {
        this(watch);
        if (!IMPLICIT.contains(frame.getMethodName())) {
            describe(frame, receiver, given);
            isRecorded = watch.calls.add(this);
            isSkipped = canSkip && watch.round != Watch.REAL;
            if (isSkipped) {
                standIn(frame);
            }
        }
    }

    /** One that is not recorded, and neither are those that it makes. */
    static Call nested(Watch watch) {
        watch.isInside = true;
        return new Call(watch);
    }

    private void describe(StackFrame frame, Object target, Object[] given) {
        owner = frame.getDeclaringClass().getSimpleName();
        isConstructor = frame.getMethodName().equals("<init>");
        name = isConstructor ? owner : frame.getMethodName();
        isVoid = !isConstructor && frame.getMethodType().returnType() == void.class;
        receiver = target;
        arguments = watch.plain(Arrays.asList(given));
        if (isConstructor) {
            // Of constructors that call each other, the one that the test called reports last.
            Call inner = watch.makers.put(target, this);
            if (inner != null && watch.calls.get(watch.calls.size() - 1) == inner) {
                watch.calls.remove(inner);
            }
        } else if (target != null) {
            maker = watch.makers.get(target);
            state = stateOf(target);
        }
        if (isVoid) {
            changeable = Arrays.stream(given).filter(Call::isMutable).findFirst().orElse(null);
        }
    }

    private void standIn(StackFrame frame) {
        if (isConstructor) {
            watch.hollow.add(receiver);
        } else if (isVoid && changeable != null) {
            // A later assertion is about what the last such call leaves in it.
            watch.calls.forEach(earlier -> earlier.tokens.removeIf(token -> token == changeable));
            tokens.add(changeable);
            watch.hollow.add(changeable);
        } else if (!isVoid) {
            placeholder = Placeholders.forResultOf(frame, watch);
            tokens.add(placeholder);
            components = Placeholders.components(placeholder);
            if (placeholder instanceof Optional<?> optional) {
                optional.ifPresent(tokens::add);
            }
        }
    }

    static boolean isMutable(Object value) {
        return value instanceof Collection || value instanceof Map || value instanceof StringBuilder
                || value != null && value.getClass().isArray();
    }

    private String stateOf(Object target) {
        return watch.round == Watch.REAL ? Wire.encode(watch.plain(target)) : null;
    }

    public boolean isSkipped() {
        return isSkipped;
    }

    public Object placeholder() {
        return placeholder;
    }

    public void gave(Object result) {
        if (isRecorded) {
            outcome = ended("returned", result);
        }
    }

    public void threw(Throwable problem) {
        if (isRecorded) {
            outcome = Gauge.isSpent() ? new Reply("limit", "steps") : Reply.ofThrown(problem);
        }
    }

    public void leave() {
        if (isRecorded && outcome == null) {
            outcome = ended(changeable == null ? "returned" : "changed", changeable);
            state = isConstructor ? stateOf(receiver) : state;
        }
        if (watch != null) {
            watch.isInside = false;
        }
    }

    private Reply ended(String word, Object value) {
        Object plain = watch.plain(value);
        return plain == Watch.OPAQUE ? Reply.unsupported("a result that is no plain value") : new Reply(word, plain);
    }

    /** The arguments of the receiver's constructor, which are none if it has only the implied one. */
    Object making() {
        if (receiver == null || isConstructor) {
            return null;
        } else if (maker != null) {
            return maker.arguments;
        }
        var constructors = receiver.getClass().getDeclaredConstructors();
        boolean isImplied = constructors.length == 1 && constructors[0].getParameterCount() == 0;
        return isImplied && !watch.hollow.contains(receiver) ? List.of() : Watch.OPAQUE;
    }

    boolean isPlain() {
        return arguments != Watch.OPAQUE && making() != Watch.OPAQUE;
    }

    /** The same for two plain calls if and only if they ask the same. */
    String question() {
        return Wire.encode(Arrays.asList(owner, name, making(), arguments));
    }
}
