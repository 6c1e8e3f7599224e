package oracle;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles and loads Java sources in a scratch folder. */
final class Workshop {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final Path scratch;
    private final ClassLoader loader;

    Workshop(Path scratch) throws IOException {
        this.scratch = scratch;
        this.loader = new URLClassLoader(new URL[] {scratch.toUri().toURL()});
    }

    static List<Path> sourcesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            // A name with a hyphen, such as package-info.java, declares no class.
            return paths.filter(path -> path.getFileName().toString().matches("[^-]+\\.java"))
                    .sorted().toList();
        }
    }

    static String className(Path source) {
        return source.getFileName().toString().replaceFirst("\\.java$", "");
    }

    static List<Method> publicStaticMethods(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .filter(method -> Modifier.isStatic(method.getModifiers()))
                .filter(method -> !type.isEnum() || !method.getName().matches("values|valueOf"))
                .sorted(Comparator.comparing(Method::toString)).toList();
    }

    Path write(String className, String source) throws IOException {
        return Files.writeString(scratch.resolve(className + ".java"), source);
    }

    /** Gives the top-level class of each source that compiles. */
    Map<Path, Class<?>> build(Collection<Path> sources) throws IOException, ClassNotFoundException {
        List<Path> sound = new ArrayList<>(sources);
        // One faulty file keeps javac from writing any class, and can hide the faults of others.
        while (!sound.isEmpty() && sound.removeAll(compile(sound))) {
            continue;
        }
        Map<Path, Class<?>> classes = new LinkedHashMap<>();
        for (Path source : sound) {
            String prefix = Files.readAllLines(source, StandardCharsets.ISO_8859_1).stream()
                    .filter(line -> line.startsWith("package "))
                    .map(line -> line.replaceFirst("package\\s+([\\w.]+).*", "$1."))
                    .findFirst().orElse("");
            classes.put(source, Class.forName(prefix + className(source), false, loader));
        }
        return classes;
    }

    /** Gives the sources that have errors. */
    private List<Path> compile(List<Path> sources) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        String classPath = scratch + File.pathSeparator + System.getProperty("java.class.path");
        List<String> options = List.of("-d", scratch.toString(), "-cp", classPath, "-proc:none",
                "-sourcepath", "", "-Xmaxerrs", "1000000", "-nowarn");
        compiler.getTask(null, files, diagnostics, options, null,
                files.getJavaFileObjectsFromPaths(sources)).call();
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(diagnostic -> files.asPath(diagnostic.getSource()))
                .distinct().toList();
    }
}
