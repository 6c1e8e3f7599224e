package oracle;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Makes the calls of one suite on the JVM, and prints each with its outcome as a line of JSON. */
public final class Oracle {
    private static final int SECONDS_PER_CALL = 2;
    private static final long STACK_BYTES = 64 << 20;
    private static final String NO_ANSWER = "the JVM runs out of time, stack or memory";

    private final PrintStream out;
    private final Set<String> seen = new HashSet<>();

    private Oracle(PrintStream out) {
        this.out = out;
    }

    /** Takes the suite's name, its data folder and an empty scratch folder. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Oracle oracle = new Oracle(System.out);
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Path data = Path.of(arguments[1]);
        Workshop workshop = new Workshop(Path.of(arguments[2]));
        switch (arguments[0]) {
            case "javadoc" -> JavadocExamples.offer(data, workshop, oracle);
            case "transcoder" -> TransCoder.offer(data, workshop, oracle);
            case "drawn" -> DrawnArguments.offer(data, workshop, oracle);
            default -> throw new IllegalArgumentException("no suite " + arguments[0]);
        }
        oracle.out.flush();
        // Some of the called code starts threads of its own.
        System.exit(0);
    }

    void leaveOut(String reason) {
        out.println("{\"left_out\":" + Json.quote(reason) + "}");
    }

    /** Makes a call of a function that is declared in {@code file}. */
    void ask(Path file, Call call) {
        String function = file + "::" + Call.signature(call.method());
        try {
            List<String> arguments = call.argumentsAsLiterals();
            if (!seen.add(function + arguments)) {
                leaveOut("repeats an earlier call");
                return;
            }
            out.printf("{\"call\":{\"function\":%s,\"arguments\":%s,\"outcome\":%s}}%n",
                    Json.quote(function), arguments.stream().map(Json::quote).toList(),
                    outcome(call, arguments));
        } catch (LeftOut e) {
            leaveOut(e.getMessage());
        }
    }

    @SuppressWarnings({"deprecation", "removal"}) // Nothing but Thread.stop ends a tight loop.
    private static String outcome(Call call, List<String> before) throws LeftOut {
        FutureTask<Object> task = new FutureTask<>(call::invoke);
        Thread thread = new Thread(null, task, "call", STACK_BYTES);
        thread.start();
        try {
            Object result = task.get(SECONDS_PER_CALL, TimeUnit.SECONDS);
            return returned(call.method().getReturnType() == void.class
                    ? changedArgument(call, before) : result);
        } catch (TimeoutException e) {
            thread.stop();
            throw new LeftOut(NO_ANSWER);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InvocationTargetException thrown) {
                return threw(thrown.getCause());
            }
            throw new IllegalStateException("cannot call " + call.method(), e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** What satsy gives for a void function: the argument that it changed, or could have. */
    private static Object changedArgument(Call call, List<String> before) throws LeftOut {
        List<String> after = call.argumentsAsLiterals();
        List<Object> changed = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            if (!before.get(i).equals(after.get(i))) {
                changed.add(call.arguments()[i]);
            }
        }
        if (changed.size() > 1) {
            throw new LeftOut("returns nothing and changes several arguments");
        }
        return Stream.concat(changed.stream(), Arrays.stream(call.arguments()))
                .filter(Json::isSequence).findFirst().orElse(null);
    }

    private static String returned(Object value) throws LeftOut {
        return "{\"returned\":{\"value\":" + Json.result(value) + ",\"single_precision\":"
                + Json.holdsFloats(value) + "}}";
    }

    private static String threw(Throwable thrown) throws LeftOut {
        // Where the stack or the heap ends is a setting of the JVM, not a fact about the function.
        if (thrown instanceof VirtualMachineError) {
            throw new LeftOut(NO_ANSWER);
        }
        return "{\"threw\":" + Json.quote(thrown.getClass().getName()) + "}";
    }
}
