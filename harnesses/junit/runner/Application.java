package satsy;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Calls a function of one text on plain values. Of its overloads, the first that they fit is taken. */
final class Application {
    private static final Reply UNFIT = new Reply("unfit", null);

    private record Fit(Executable member, Object[] arguments) {}

    private final Project.Version version;
    /** Null for any class of the text. */
    private final String owner;
    private final String name;
    private final boolean hasState;
    private World world;

    Application(Project.Version version, String owner, String name) throws ClassNotFoundException {
        this.version = version;
        this.owner = owner;
        this.name = name;
        world = new World(version);
        hasState = Program.hasState(version.own(), version.classes(), world);
    }

    /** The inputs are {@code [making, arguments]}. */
    Reply call(List<?> inputs, long steps) {
        world = hasState ? new World(version) : world;
        Gauge.start(steps);
        Reply reply;
        try {
            reply = attempt((List<?>) inputs.get(0), (List<?>) inputs.get(1));
        } catch (Throwable mishap) {
            reply = Reply.ofMishap(mishap);
        }
        if (Run.current.ending() != null) {
            return Gauge.isSpent() ? new Reply("limit", "steps") : Reply.unsupported("a call of System.exit");
        }
        return Unbuilt.reached() == null ? reply : Reply.unsupported(Unbuilt.reached());
    }

    private Reply attempt(List<?> making, List<?> arguments) throws ClassNotFoundException {
        List<Executable> overloads = overloads();
        Fit fit = fit(overloads, arguments);
        for (int given = 1; fit == null && making == null && given <= arguments.size(); given++) {
            // An example lists the constructor's arguments before the method's.
            fit = fit(overloads.stream().filter(Application::needsReceiver).toList(),
                    arguments.subList(given, arguments.size()));
            making = fit == null ? null : arguments.subList(0, given);
        }
        if (fit == null) {
            return overloads.isEmpty() ? Reply.unsupported("a function that is missing") : UNFIT;
        }
        Object receiver = needsReceiver(fit.member()) ? receiver(fit.member().getDeclaringClass(), making) : null;
        return outcome(fit, receiver);
    }

    private static boolean needsReceiver(Executable member) {
        return member instanceof Method && !Modifier.isStatic(member.getModifiers());
    }

    private static Reply outcome(Fit fit, Object receiver) {
        Object result;
        try {
            result = Members.invoke(fit.member(), receiver, fit.arguments());
        } catch (Throwable thrown) {
            return Reply.ofThrown(thrown);
        }
        boolean isVoid = fit.member() instanceof Method method && method.getReturnType() == void.class;
        Object changed = isVoid
                ? Arrays.stream(fit.arguments()).filter(Call::isMutable).findFirst().orElse(null)
                : null;
        return changed != null
                ? new Reply("changed", Results.plain(changed))
                : new Reply("returned", fit.member() instanceof Method ? Results.plain(result) : null);
    }

    private static Object receiver(Class<?> type, List<?> making) {
        Fit fit = fit(List.of(type.getDeclaredConstructors()), making == null ? List.of() : making);
        if (fit == null) {
            throw new Reply.Early(UNFIT);
        }
        try {
            return Members.invoke(fit.member(), null, fit.arguments());
        } catch (Throwable thrown) {
            Reply excuse = Reply.excuse(thrown);
            throw new Reply.Early(excuse != null ? excuse : new Reply("no-receiver", null));
        }
    }

    private List<Executable> overloads() throws ClassNotFoundException {
        var found = new ArrayList<Executable>();
        for (String own : version.own()) {
            Class<?> type = world.loadClass(own);
            if (owner == null || type.getSimpleName().equals(owner)) {
                found.addAll(type.getSimpleName().equals(name) ? List.of(type.getDeclaredConstructors()) : List.of());
                Arrays.stream(type.getDeclaredMethods())
                        .filter(one -> one.getName().equals(name) && !one.isSynthetic())
                        .forEach(found::add);
            }
        }
        return found;
    }

    /** An integer is given to an {@code int} before a {@code long}, and to either before a {@code double}. */
    private static Fit fit(List<Executable> members, List<?> values) {
        Comparator<Executable> order = Comparator.comparing(one -> Arrays.toString(one.getParameterTypes())
                .replaceAll("double|float|class", "~$0"));
        for (Executable member : members.size() > 1 ? members.stream().sorted(order).toList() : members) {
            Object[] arguments = Fitting.arguments(member.getGenericParameterTypes(), values);
            if (arguments != null) {
                return new Fit(member, arguments);
            }
        }
        return null;
    }
}
