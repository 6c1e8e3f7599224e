package recheck;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Calls the Java members in {@code jobs.tsv}, as {@code runtimes.rs} describes. */
public final class Recheck {
    private static final int SECONDS_FOR_A_CALL = 3;
    private static final int FIELDS = 7;
    private static final PrintStream ANSWERS = System.out;
    private static final ExecutorService CALLER = Executors.newSingleThreadExecutor();

    private Recheck() {}

    public static void main(String[] arguments) throws Exception {
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        // Ends the line of a job whose code exits.
        Runtime.getRuntime().addShutdownHook(new Thread(ANSWERS::println));
        boolean isInTime = true;
        for (String job : Files.readAllLines(Path.of("jobs.tsv"))) {
            if (isInTime) {
                isInTime = answer(List.of(job.split("\t", -1)));
                ANSWERS.println();
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static boolean answer(List<String> job) throws Exception {
        try {
            Cutting cutting = Cutting.of(job);
            for (String call : job.subList(FIELDS, job.size())) {
                var outcome = CALLER.submit(() -> outcome(cutting, new Values(call)));
                ANSWERS.print(outcome.get(SECONDS_FOR_A_CALL, TimeUnit.SECONDS) + "\t");
            }
        } catch (TimeoutException overrun) {
            return false;
        } catch (ExecutionException | IllegalArgumentException outOfReach) {
            return true;
        }
        return true;
    }

    private static String outcome(Cutting cutting, Values values) throws Exception {
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true));
        try {
            if (!cutting.isProgram()) {
                return Values.json(call(cutting.method(), values));
            }
            String input = (String) values.next(String.class);
            System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
            cutting.reloaded().invoke(null, (Object) new String[0]);
            return Values.json(Arrays.stream(printed.toString().strip().split("\\s+")).map(Recheck::token).toList());
        } catch (InvocationTargetException thrown) {
            return "threw";
        }
    }

    private static Object call(Method method, Values values) throws ReflectiveOperationException {
        Object[] arguments = Arrays.stream(method.getGenericParameterTypes()).map(values::next).toArray();
        Object receiver = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            try {
                receiver = constructor.newInstance();
            } catch (InvocationTargetException thrown) {
                throw new IllegalArgumentException("no receiver can be made", thrown);
            }
        }
        return method.invoke(receiver, arguments);
    }

    private static Object token(String word) {
        return word.matches("-?\\d+(\\.\\d+)?([eE]-?\\d+)?") ? (Object) Double.valueOf(word) : word;
    }
}
