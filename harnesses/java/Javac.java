package satsy;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import com.sun.tools.javac.api.JavacTaskPool;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

/** A compiler that works in memory, and forgets each set of sources before the next. */
final class Javac {
    /** Concatenation by {@code invokedynamic} would be linked again for each run. */
    private static final List<String> OPTIONS = List.of(
            "-proc:none", "-nowarn", "-g:lines", "-XDstringConcat=inline",
            "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");
    private static final Pattern HEAD = Pattern.compile("\\b(record\\s+\\S+\\s*[(<]|sealed\\s)[^{;]*");

    /** The trees of a source may be used only until this returns. */
    interface Reader {
        void read(Source source, CompilationUnitTree unit, Trees trees);
    }

    record Code(String name, URI source, byte[] bytes) {}

    record Result(List<Code> classes, List<Diagnostic<? extends JavaFileObject>> errors) {
        boolean isSound() {
            return errors.isEmpty();
        }

        Map<String, byte[]> byName() {
            return classes.stream().collect(Collectors.toMap(Code::name, Code::bytes));
        }

        Stream<Code> from(Source source) {
            return classes.stream().filter(code -> source.toUri().equals(code.source()));
        }
    }

    private interface Work {
        void run(JavacTask task, DiagnosticCollector<JavaFileObject> faults) throws IOException;
    }

    /** As JShell does, it keeps what the compiler has read of the JDK, which is most of the work for a small file. */
    private JavacTaskPool compilers = new JavacTaskPool(1);
    private final Output output;
    /** The heads of the records and sealed classes that the compiler has last seen. */
    private List<String> heads = List.of();

    /** The sources may use these libraries, and the worker's own classes. */
    Javac(List<Path> libraries) throws IOException {
        var files = ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, null);
        output = new Output(files);
        Stream<Path> own = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, Stream.concat(own, libraries.stream()).toList());
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    static ClassLoader loaderOf(List<Path> libraries) throws IOException {
        var places = new ArrayList<URL>();
        for (Path library : libraries) {
            places.add(library.toUri().toURL());
        }
        return new URLClassLoader(places.toArray(new URL[0]), Javac.class.getClassLoader());
    }

    /** The reader is given every source, even one with syntax errors. */
    Result parseAll(List<Source> sources, Reader reader) {
        return run(sources, (task, faults) -> read(sources, task.parse(), task, reader));
    }

    /** The reader is given the sources only if none has a syntax error. */
    Result parse(List<Source> sources, Reader reader) {
        return run(sources, (task, faults) -> {
            Iterable<? extends CompilationUnitTree> units = task.parse();
            if (errors(faults).isEmpty()) {
                read(sources, units, task, reader);
            }
        });
    }

    Result compile(List<Source> sources) {
        forgetStaleHeads(sources);
        return run(sources, (task, faults) -> {
            if (!task.call() && errors(faults).isEmpty()) {
                compilers = new JavacTaskPool(1);
                throw Reply.refusal("code on which the compiler fails");
            }
        });
    }

    /** A compiler that is kept remembers the components of a nested record, and would mix them with new ones. */
    private void forgetStaleHeads(List<Source> sources) {
        List<String> now = sources.stream()
                .filter(source -> source.text.contains("record") || source.text.contains("sealed"))
                .flatMap(source -> HEAD.matcher(source.text).results().map(MatchResult::group))
                .toList();
        if (!now.isEmpty() && !now.equals(heads)) {
            compilers = heads.isEmpty() ? compilers : new JavacTaskPool(1);
            heads = now;
        }
    }

    private static void read(
            List<Source> sources, Iterable<? extends CompilationUnitTree> units, JavacTask task, Reader reader) {
        Iterator<? extends CompilationUnitTree> each = units.iterator();
        sources.forEach(source -> reader.read(source, each.next(), Trees.instance(task)));
    }

    private Result run(List<Source> sources, Work work) {
        var faults = new DiagnosticCollector<JavaFileObject>();
        output.classes = new ArrayList<>();
        return compilers.getTask(Writer.nullWriter(), output, faults, OPTIONS, null, sources, task -> {
            try {
                work.run(task, faults);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            return new Result(output.classes, errors(faults));
        });
    }

    static List<Diagnostic<? extends JavaFileObject>> errors(DiagnosticCollector<JavaFileObject> all) {
        return all.getDiagnostics().stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR).toList();
    }

    /** Keeps the classes that the compiler writes. */
    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        private List<Code> classes;

        Output(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.add(new Code(name, source == null ? null : source.toUri(), toByteArray()));
                        }
                    };
                }
            };
        }
    }
}
