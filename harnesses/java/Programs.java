package satsy;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import com.sun.tools.javac.api.JavacTaskPool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles each program in memory and apart from the others, whose classes may have the same names. */
final class Programs {
    /** Concatenation by {@code invokedynamic} would be linked again for each run. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-g:none", "-XDstringConcat=inline");

    /** As JShell does, it keeps what the compiler has read of the JDK, which is most of the work for a small file. */
    private final JavacTaskPool compilers = new JavacTaskPool(1);
    private final Output output;
    private final Path top;
    private final ClassLoader libraries;

    Programs(Path top, List<Path> libraries) throws IOException {
        this.top = top;
        var places = new ArrayList<URL>();
        for (Path library : libraries) {
            places.add(library.toUri().toURL());
        }
        this.libraries = new URLClassLoader(places.toArray(new URL[0]), Programs.class.getClassLoader());
        var files = ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, null);
        output = new Output(files);
        var own = Path.of(System.getProperty("java.class.path"));
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, Stream.concat(Stream.of(own), libraries.stream()).toList());
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /** The first file is the program. The others are compiled only if it cannot do without them. */
    Program compile(List<String> paths) throws IOException, ClassNotFoundException {
        if (!compiles(paths.subList(0, 1)) && !(paths.size() > 1 && compiles(paths))) {
            throw Reply.refusal("a file that does not compile");
        }
        String stem = Path.of(paths.get(0)).getFileName().toString().replace(".java", "");
        output.own.sort(Comparator.comparing(name -> !("." + name).endsWith("." + stem) && !name.equals("Main")));
        return new Program(Map.copyOf(output.classes), output.own, libraries);
    }

    private boolean compiles(List<String> paths) throws IOException {
        var sources = new ArrayList<Source>();
        for (String path : paths) {
            sources.add(new Source(top, top.resolve(path)));
        }
        output.begin(sources.get(0));
        var faults = new DiagnosticCollector<JavaFileObject>();
        return withTask(faults, sources, task -> meter(task, faults, sources))
                && withTask(faults, sources, JavacTask::call);
    }

    /** False if they cannot be parsed. */
    private static boolean meter(JavacTask task, DiagnosticCollector<JavaFileObject> faults, List<Source> sources) {
        try {
            Iterator<? extends CompilationUnitTree> units = task.parse().iterator();
            if (faults.getDiagnostics().stream().anyMatch(fault -> fault.getKind() == Diagnostic.Kind.ERROR)) {
                return false;
            }
            for (Source source : sources) {
                source.text = Metering.apply(source.text, units.next(), Trees.instance(task).getSourcePositions());
            }
            return true;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private boolean withTask(
            DiagnosticCollector<JavaFileObject> faults, List<Source> sources, JavacTaskPool.Worker<Boolean> work) {
        return compilers.getTask(Writer.nullWriter(), output, faults, OPTIONS, null, sources, work);
    }

    /** Keeps the classes that the compiler writes. */
    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> classes = new HashMap<>();
        private final List<String> own = new ArrayList<>();
        private Source program;

        Output(JavaFileManager files) {
            super(files);
        }

        void begin(Source program) {
            classes.clear();
            own.clear();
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
