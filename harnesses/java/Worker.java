package satsy;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;

/** Answers satsy's requests, as {@code harnesses/README.md} describes. */
public class Worker {
    final List<Path> libraries = new ArrayList<>();
    Path sources;
    private Classes classes;
    private Function function;
    private Programs programs;
    private Program program;

    Worker() {}

    public static void main(String[] arguments) throws IOException {
        new Worker().work();
    }

    final void work() throws IOException {
        var input = new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8);
        var silence = new PrintStream(OutputStream.nullOutputStream());
        System.setIn(InputStream.nullInputStream());
        System.setOut(silence);
        System.setErr(silence);
        serve(new BufferedReader(input), new FileOutputStream(FileDescriptor.out));
        // Exiting would run the shutdown hooks, and wait for the threads, that the code has left.
        Runtime.getRuntime().halt(0);
    }

    private void serve(BufferedReader requests, OutputStream replies) throws IOException {
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] parts = line.split(" ", 3);
            Reply reply = answer(parts[1], Wire.decode(parts[2]));
            var text = new StringBuilder("\n").append(parts[0]).append(' ').append(reply.word()).append(' ');
            Wire.write(reply.value(), text);
            replies.write(text.append('\n').toString().getBytes(StandardCharsets.UTF_8));
            if (hasStrayThread()) {
                return;
            }
        }
    }

    private Reply answer(String verb, Object value) {
        Unbuilt.forget();
        Thread.interrupted();
        try {
            return switch (verb) {
                case "open" -> open((List<?>) value);
                case "build" -> build((List<?>) value);
                case "describe" -> describe(value == null ? null : Path.of((String) value));
                case "load" -> load((List<?>) value);
                case "call" -> function == null ? Reply.unsupported("no function") : function.call((List<?>) value);
                case "start" -> start((List<?>) value);
                case "run" -> program == null ? Reply.unsupported("no program") : program.run((List<?>) value);
                default -> answerOther(verb, value);
            };
        } catch (Throwable thrown) {
            return Reply.ofMishap(thrown);
        }
    }

    Reply answerOther(String verb, Object value) throws IOException, ReflectiveOperationException {
        return Reply.unsupported("an unknown request");
    }

    private Reply open(List<?> places) throws IOException {
        sources = Path.of((String) places.get(0));
        for (Object library : (List<?>) places.get(2)) {
            libraries.add(Path.of((String) library));
        }
        classes = new Classes(places.get(1) == null ? null : Path.of((String) places.get(1)), libraries);
        return Reply.READY;
    }

    private Reply build(List<?> files) throws IOException {
        Build.run(sources, files.stream().map(String.class::cast).toList(), libraries);
        return Reply.READY;
    }

    private Reply describe(Path jar) throws IOException {
        return new Reply("ready", Stubs.describe(jar, libraries));
    }

    private Reply load(List<?> request) throws ReflectiveOperationException, IOException {
        function = null;
        function = Function.find(classes.loaderOf((String) request.get(0)), (List<?>) request.get(1));
        return Reply.READY;
    }

    private Reply start(List<?> files) throws IOException, ClassNotFoundException {
        program = null;
        if (programs == null) {
            programs = new Programs(sources, libraries);
        }
        program = programs.compile(files.stream().map(String.class::cast).toList());
        return Reply.READY;
    }

    /** The common pool's threads are idle between two calls. */
    private static boolean hasStrayThread() {
        var threads = new Thread[Thread.activeCount()];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            if (threads[index] != Thread.currentThread() && !(threads[index] instanceof ForkJoinWorkerThread)) {
                return true;
            }
        }
        return false;
    }
}
