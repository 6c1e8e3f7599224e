package oracle;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The {@code Class.method(arguments) = result} lines in a library's Javadoc.
 *
 * <p>Each is compiled against a twin of its class, whose methods only note how they were called.
 * So javac chooses the overload and converts the arguments. The documented result is not used.
 */
final class JavadocExamples {
    private static final Pattern LINE = Pattern.compile(
            "(?m)^[ \\t]*\\*[ \\t]*([A-Z]\\w*)\\.(\\w+)\\((.*?)\\)[ \\t]*;?[ \\t]*=");
    private static final Pattern DECLARATION =
            Pattern.compile("(?m)^\\s*public static [^(={;]*?(\\w+)\\(([^)]*)\\)");

    private final Map<Path, Class<?>> library;
    private final Map<Class<?>, Path> files = new HashMap<>();
    private final Workshop workshop;
    private final Oracle oracle;

    private JavadocExamples(Map<Path, Class<?>> library, Workshop workshop, Oracle oracle) {
        this.library = library;
        this.workshop = workshop;
        this.oracle = oracle;
        library.forEach((file, type) -> files.put(type, file));
    }

    static void offer(Path folder, Workshop workshop, Oracle oracle)
            throws IOException, ReflectiveOperationException {
        new JavadocExamples(workshop.build(Workshop.sourcesIn(folder)), workshop, oracle).offer();
    }

    private void offer() throws IOException, ReflectiveOperationException {
        List<Example> examples = new ArrayList<>();
        for (Path file : library.keySet()) {
            read(file, examples);
        }
        for (Class<?> owner : examples.stream().map(Example::owner).distinct().toList()) {
            workshop.build(List.of(workshop.write("Twin" + owner.getSimpleName(), twin(owner))));
        }
        List<Example> unclear = offerThoseThatCompile(examples, false);
        offerThoseThatCompile(unclear, true).forEach(each -> oracle.leaveOut("javac rejects it"));
    }

    private void read(Path file, List<Example> examples) throws IOException {
        String source = Files.readString(file);
        for (Matcher line = LINE.matcher(source); line.find(); ) {
            Class<?> owner = classNamed(line.group(1), library.get(file));
            examples.add(new Example(owner, line.group(2),
                    Example.split(withoutEntities(line.group(3))),
                    documented(owner, line.group(2), source, line.end())));
        }
    }

    private Class<?> classNamed(String name, Class<?> near) {
        return files.keySet().stream()
                .filter(type -> type.getName().equals(near.getPackageName() + "." + name))
                .findFirst().orElse(near);
    }

    private static String withoutEntities(String html) {
        return html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"")
                .replace("&amp;", "&");
    }

    private static Method documented(Class<?> owner, String name, String source, int from) {
        Matcher declaration = DECLARATION.matcher(source);
        if (!declaration.find(from) || !declaration.group(1).equals(name)) {
            return null;
        }
        String parameters = declaration.group(2).replaceAll("\\s+", " ");
        String signature = Example.split(parameters).stream()
                .map(parameter -> Call.simpleName(parameter.replaceAll("^final | \\w+$", "")))
                .collect(Collectors.joining(",", name + "(", ")"));
        return Workshop.publicStaticMethods(owner).stream()
                .filter(method -> Call.signature(method).equals(signature))
                .findFirst().orElse(null);
    }

    /** Gives the examples that do not compile. */
    private List<Example> offerThoseThatCompile(List<Example> examples, boolean cast)
            throws IOException, ReflectiveOperationException {
        List<Path> sources = new ArrayList<>();
        for (Example example : examples) {
            String name = (cast ? "Cast" : "Written") + sources.size();
            sources.add(workshop.write(name, caller(name, example, cast)));
        }
        Map<Path, Class<?>> callers = workshop.build(sources);
        List<Example> rejected = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            Class<?> caller = callers.get(sources.get(i));
            if (caller == null) {
                rejected.add(examples.get(i));
            } else {
                offerCallOf(caller, examples.get(i).owner());
            }
        }
        return rejected;
    }

    private void offerCallOf(Class<?> caller, Class<?> owner) throws ReflectiveOperationException {
        try {
            oracle.ask(files.get(owner), (Call) caller.getMethod("call").invoke(null));
        } catch (InvocationTargetException e) {
            oracle.leaveOut("building an argument throws");
        }
    }

    private static String caller(String name, Example example, boolean cast) {
        return """
                import java.math.*;
                import java.util.*;
                import %s.*;
                public class %s {
                    public static oracle.Call call() throws Exception {
                        return Twin%s.%s(%s);
                    }
                }
                """.formatted(example.owner().getPackageName(), name,
                example.owner().getSimpleName(), example.name(), example.argumentsInJava(cast));
    }

    private static String twin(Class<?> owner) {
        return Workshop.publicStaticMethods(owner).stream().map(JavadocExamples::twin)
                .collect(Collectors.joining("", "class Twin" + owner.getSimpleName() + " {", "}"));
    }

    private static String twin(Method method) {
        StringJoiner parameters = new StringJoiner(", ");
        StringJoiner classes = new StringJoiner(", ");
        StringJoiner names = new StringJoiner(", ");
        for (int i = 0; i < method.getParameterCount(); i++) {
            String type = method.getParameterTypes()[i].getCanonicalName();
            boolean spread = method.isVarArgs() && i == method.getParameterCount() - 1;
            parameters.add((spread ? type.replaceFirst("\\[]$", "...") : type) + " p" + i);
            classes.add(type + ".class");
            names.add("p" + i);
        }
        return """
                static oracle.Call %1$s(%2$s) throws Exception {
                    Class<?>[] types = {%4$s};
                    Object[] arguments = {%5$s};
                    return new oracle.Call(%3$s.class.getMethod("%1$s", types), arguments);
                }
                """.formatted(method.getName(), parameters,
                method.getDeclaringClass().getName(), classes, names);
    }
}
