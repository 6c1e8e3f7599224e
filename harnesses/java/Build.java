package satsy;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles as much of a project as can be compiled, into the working folder.
 *
 * <p>Several files may declare one class, as in a folder of exercises. So the classes go into
 * numbered layers, each of which sees itself and then the first.
 */
final class Build {
    /** The file that gives the layer of each source that was compiled. */
    static final String LAYERS = "layers.properties";
    private static final String FIRST = "0";
    /** After this many rounds of mending, a file that still has errors is left out. */
    static final int MOST_MENDINGS = 12;
    private static final List<String> OPTIONS = List.of(
            "-proc:none", "-nowarn", "-g:none", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);

    private Build() {}

    static void run(Path top, List<String> wanted, List<Path> libraries) throws IOException {
        var build = new Build();
        var placed = new Properties();
        List<List<Source>> layers = build.layers(reached(read(top), Set.copyOf(wanted)));
        for (int number = 0; number < layers.size(); number++) {
            String layer = String.valueOf(number);
            build.compile(layers.get(number), classPath(Path.of(""), layer, libraries));
            layers.get(number).forEach(source -> placed.setProperty(source.path, layer));
        }
        try (Writer writer = Files.newBufferedWriter(Path.of(LAYERS))) {
            placed.store(writer, null);
        }
    }

    static List<Path> classPath(Path built, String layer, List<Path> libraries) {
        return Stream.concat(Stream.of(layer, FIRST).distinct().map(built::resolve), libraries.stream()).toList();
    }

    private static List<Source> read(Path top) throws IOException {
        var sources = new ArrayList<Source>();
        try (Stream<Path> all = Files.walk(top)) {
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                if (!file.getFileName().toString().endsWith("-info.java")) {
                    sources.add(new Source(top, file));
                }
            }
        }
        return sources;
    }

    /** The wanted sources, and then those that declare a class which they may need. */
    private static List<Source> reached(List<Source> sources, Set<String> wanted) {
        var declaring = new HashMap<String, List<Source>>();
        for (Source source : sources) {
            source.declared().forEach(name -> declaring.computeIfAbsent(name, key -> new ArrayList<>()).add(source));
        }
        var found = new ArrayList<>(sources.stream().filter(source -> wanted.contains(source.path)).toList());
        var seen = new HashSet<>(found);
        for (int next = 0; next < found.size() && found.size() < sources.size(); next++) {
            var needed = new TreeMap<String, Source>();
            Set<String> own = found.get(next).declared();
            for (String name : found.get(next).mentioned()) {
                for (Source other : declaring.getOrDefault(name, List.of())) {
                    if (!(own.contains(name) && other.packageName().isEmpty()) && seen.add(other)) {
                        needed.put(other.path, other);
                    }
                }
            }
            found.addAll(needed.values());
        }
        return found;
    }

    /** A folder stays in one layer, but for the files that clash within it. */
    private List<List<Source>> layers(List<Source> sources) throws IOException {
        Map<Source, Set<String>> classes = topClasses(sources);
        var layers = new ArrayList<List<Source>>(List.of(new ArrayList<>()));
        var taken = new HashSet<String>();
        for (String folder : new LinkedHashSet<>(sources.stream().map(Source::folder).toList())) {
            var together = new ArrayList<Source>();
            var names = new HashSet<String>();
            for (Source source : sources.stream().filter(one -> one.folder().equals(folder)).toList()) {
                if (addAllNew(names, classes.get(source))) {
                    together.add(source);
                } else {
                    layers.add(new ArrayList<>(List.of(source)));
                }
            }
            if (addAllNew(taken, names)) {
                layers.get(0).addAll(together);
            } else {
                layers.add(together);
            }
        }
        return layers;
    }

    private static boolean addAllNew(Set<String> names, Collection<String> more) {
        boolean areNew = Collections.disjoint(names, more);
        if (areNew) {
            names.addAll(more);
        }
        return areNew;
    }

    private Map<Source, Set<String>> topClasses(List<Source> sources) throws IOException {
        Map<Source, Set<String>> classes = sources.stream().collect(Collectors.toMap(one -> one, one -> new HashSet<>()));
        Map<Object, Source> byName = byName(sources);
        for (CompilationUnitTree unit : task(sources, new DiagnosticCollector<>()).parse()) {
            Source source = byName.get(unit.getSourceFile().toUri());
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree declared) {
                    classes.get(source).add(unit.getPackageName() + "." + declared.getSimpleName());
                }
            }
        }
        return classes;
    }

    /** Removes the sources that cannot be mended. */
    private void compile(List<Source> sources, List<Path> classPath) throws IOException {
        Files.createDirectories(classPath.get(0));
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, classPath.subList(0, 1));
        var own = Path.of(System.getProperty("java.class.path"));
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, Stream.concat(Stream.of(own), classPath.stream()).toList());
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        for (int round = 0; !sources.isEmpty(); round++) {
            Collection<Mending> mendings = attempt(sources);
            if (mendings.isEmpty()) {
                return;
            }
            for (Mending mending : mendings) {
                if (round >= MOST_MENDINGS || !mending.apply()) {
                    sources.remove(mending.source);
                }
            }
        }
    }

    /** Writes the classes, or else gives what to change in the sources that have errors. */
    private Collection<Mending> attempt(List<Source> sources) throws IOException {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        JavacTask task = task(sources, diagnostics);
        Map<Object, Source> byName = byName(sources);
        var mendings = new HashMap<Object, Mending>();
        for (CompilationUnitTree unit : task.parse()) {
            Object name = unit.getSourceFile().toUri();
            mendings.put(name, new Mending(byName.get(name), Outline.of(unit, Trees.instance(task))));
        }
        // What is parsed around a syntax error means little, so those are mended first.
        boolean isParsed = Javac.errors(diagnostics).isEmpty();
        if (isParsed) {
            task.generate();
        }
        var needed = new LinkedHashSet<Mending>();
        for (Diagnostic<? extends JavaFileObject> error : Javac.errors(diagnostics)) {
            Mending mending = error.getSource() == null ? null : mendings.get(error.getSource().toUri());
            if (mending == null) {
                throw Reply.refusal(error.getMessage(Locale.ROOT));
            } else if (needed.add(mending) || isParsed) {
                mending.plan(error, isParsed);
            }
        }
        return needed;
    }

    private JavacTask task(List<Source> sources, DiagnosticCollector<JavaFileObject> diagnostics) {
        return (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, sources);
    }

    private static Map<Object, Source> byName(List<Source> sources) {
        return sources.stream().collect(Collectors.toMap(Source::toUri, source -> source));
    }
}
