import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Search by brute force, for Satsy to be measured against: calls every public static function of a
 * jar on all cores, and prints the names of those that satisfy every example, best first.
 *
 * <p>Usage: {@code java -cp CLASSES:JAR Baseline JAR EXAMPLES.jsonl}. The library runs with no
 * sandbox, so give it only one that you trust.
 */
public final class Baseline {
    private Baseline() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<Example> examples = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of(arguments[1]))) {
            examples.add(Example.parse(line));
        }
        Guesses guesses = new Guesses(examples);
        Queue<Method> functions = new ConcurrentLinkedQueue<>(functions(arguments[0]));
        List<Match> matches = Collections.synchronizedList(new ArrayList<>());

        Caller.onAllCores(caller -> {
            for (Method next = functions.poll(); next != null; next = functions.poll()) {
                new Trial(next, examples, guesses, caller).bestMatch().ifPresent(matches::add);
            }
        });
        matches.stream().sorted().map(Match::name).distinct().forEach(System.out::println);
        // The library may have started threads of its own.
        System.exit(0);
    }

    private static List<Method> functions(String jarPath) throws IOException {
        List<Method> functions = new ArrayList<>();
        try (JarFile jar = new JarFile(jarPath, false)) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && !name.contains("-")) {
                    addFunctions(name.substring(0, name.lastIndexOf('.')), functions);
                }
            }
        }
        return functions;
    }

    private static void addFunctions(String classPath, List<Method> functions) {
        try {
            ClassLoader loader = Baseline.class.getClassLoader();
            Class<?> type = Class.forName(classPath.replace('/', '.'), false, loader);
            if (!Modifier.isPublic(type.getModifiers())) {
                return;
            }
            for (Method method : type.getDeclaredMethods()) {
                int modifiers = method.getModifiers();
                if (Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers)) {
                    functions.add(method);
                }
            }
        } catch (ClassNotFoundException | LinkageError error) {
            System.err.println("cannot load " + classPath + ": " + error);
        }
    }
}
