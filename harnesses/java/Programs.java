package satsy;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles each program in memory and apart from the others, whose classes may have the same names. */
final class Programs {
    /** Concatenation by {@code invokedynamic} would be linked again for each run. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-g:none", "-XDstringConcat=inline");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);
    private final Path top;
    private final ClassLoader libraries;

    Programs(Path top, List<Path> libraries) throws IOException {
        this.top = top;
        var places = new ArrayList<URL>();
        for (Path library : libraries) {
            places.add(library.toUri().toURL());
        }
        this.libraries = new URLClassLoader(places.toArray(new URL[0]), Programs.class.getClassLoader());
        var own = Path.of(System.getProperty("java.class.path"));
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, Stream.concat(Stream.of(own), libraries.stream()).toList());
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /** The first file is the program. The others are compiled only if it cannot do without them. */
    Program compile(List<String> paths) throws IOException, ClassNotFoundException {
        Output output = attempt(paths.subList(0, 1));
        if (output == null && paths.size() > 1) {
            output = attempt(paths);
        }
        if (output == null) {
            throw Reply.refusal("a file that does not compile");
        }
        String stem = Path.of(paths.get(0)).getFileName().toString().replace(".java", "");
        output.own.sort(Comparator.comparing(name -> !("." + name).endsWith("." + stem) && !name.equals("Main")));
        return new Program(output.classes, output.own, libraries);
    }

    /** Null if they do not compile. */
    private Output attempt(List<String> paths) throws IOException {
        var sources = new ArrayList<Source>();
        for (String path : paths) {
            sources.add(new Source(top, top.resolve(path)));
        }
        var output = new Output(files, sources.get(0));
        var faults = new DiagnosticCollector<JavaFileObject>();
        JavacTask parsing = task(output, faults, sources);
        int position = 0;
        for (CompilationUnitTree unit : parsing.parse()) {
            if (!faults.getDiagnostics().isEmpty()) {
                return null;
            }
            Source source = sources.get(position++);
            source.text = Metering.apply(source.text, unit, Trees.instance(parsing).getSourcePositions());
        }
        return task(output, faults, sources).call() ? output : null;
    }

    private JavacTask task(Output output, DiagnosticCollector<JavaFileObject> faults, List<Source> sources) {
        return (JavacTask) compiler.getTask(Writer.nullWriter(), output, faults, OPTIONS, null, sources);
    }

    /** Keeps the classes that the compiler writes. */
    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> classes = new HashMap<>();
        private final List<String> own = new ArrayList<>();
        private final Source program;

        Output(JavaFileManager files, Source program) {
            super(files);
            this.program = program;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
            if (source != null && source.toUri().equals(program.toUri())) {
                own.add(name);
            }
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
