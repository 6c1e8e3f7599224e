package recheck;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A member of a group, compiled as a method of its own in a copy of its file. */
final class Cutting extends TreePathScanner<Void, Void> {
    private static final String NAME = "cutOut";
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

    private final Path path;
    private final String kind;
    private final int firstLine;
    private final int lastLine;
    private final Path folder = Files.createTempDirectory(Path.of("."), "member");
    /** The types of the fields and of the local variables that the member can see. */
    private final Map<String, Tree> fields = new LinkedHashMap<>();
    private final Map<String, Tree> locals = new LinkedHashMap<>();
    private final List<String> classes = new ArrayList<>();
    private CompilationUnitTree unit;
    private SourcePositions positions;
    private MethodTree host;
    private Method method;

    private Cutting(List<String> job) throws IOException {
        path = Path.of(job.get(0));
        kind = job.get(1);
        firstLine = Integer.parseInt(job.get(3));
        lastLine = Integer.parseInt(job.get(4));
    }

    /** Throws {@link IllegalArgumentException} if it does not compile. */
    static Cutting of(List<String> job) throws IOException, ClassNotFoundException {
        var cutting = new Cutting(job);
        JavacTask parser = task(cutting.path, List.of());
        cutting.unit = parser.parse().iterator().next();
        cutting.positions = Trees.instance(parser).getSourcePositions();
        cutting.scan(cutting.unit, null);
        List<String> names = List.of(job.get(5).split(","));
        if (!cutting.compiles("static", names, job.get(6)) && !cutting.compiles("", names, job.get(6))) {
            throw new IllegalArgumentException("does not compile");
        }
        cutting.method = cutting.reloaded();
        return cutting;
    }

    boolean isProgram() {
        return kind.equals("program");
    }

    Method method() {
        return method;
    }

    /** With its static fields as they are at the start. */
    Method reloaded() throws IOException, ClassNotFoundException {
        var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        Method[] all = loader.loadClass(prefix + String.join("$", classes)).getDeclaredMethods();
        String name = isProgram() ? "main" : NAME;
        Method found = Arrays.stream(all).filter(one -> one.getName().equals(name)).findFirst()
                .orElseThrow(IllegalArgumentException::new);
        found.setAccessible(true);
        return found;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void nothing) {
        if (isProgram() ? tree.getName().contentEquals("main") : holds(tree)) {
            host = tree;
            classes.clear();
            for (Tree around : getCurrentPath()) {
                if (around instanceof ClassTree owner) {
                    classes.add(0, owner.getSimpleName().toString());
                }
            }
        }
        return super.visitMethod(tree, nothing);
    }

    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        Tree scope = getCurrentPath().getParentPath().getLeaf();
        boolean isBefore = line(positions.getStartPosition(unit, tree)) < firstLine;
        if (holds(scope) && (isBefore || !(scope instanceof BlockTree) && !startsWithin(scope))) {
            (scope instanceof ClassTree ? fields : locals).put(tree.getName().toString(), tree.getType());
        }
        return super.visitVariable(tree, nothing);
    }

    private boolean startsWithin(Tree tree) {
        return kind.equals("block") && line(positions.getStartPosition(unit, tree)) >= firstLine;
    }

    private boolean holds(Tree tree) {
        return line(positions.getStartPosition(unit, tree)) <= lastLine
                && lastLine <= line(positions.getEndPosition(unit, tree));
    }

    private long line(long position) {
        return unit.getLineMap().getLineNumber(Math.max(position, 0));
    }

    private boolean compiles(String modifier, List<String> names, String result) throws IOException {
        if (host == null) {
            return false;
        }
        var source = new StringBuilder(unit.getSourceFile().getCharContent(true));
        if (!isProgram()) {
            String method = written(modifier, names, result, source.toString());
            source.insert((int) positions.getEndPosition(unit, host), method.replace("this.", ""));
        }
        Path copy = Files.writeString(folder.resolve(path.getFileName()), source);
        return task(copy, List.of("-proc:none", "-d", folder.toString(), "-sourcepath", sourceRoot())).call();
    }

    private String written(String modifier, List<String> names, String result, String source) {
        String parameters = names.stream()
                .map(name -> locals.getOrDefault(name, fields.get(name.replace("this.", ""))) + " " + name)
                .collect(Collectors.joining(", "));
        String body = kind.equals("block") ? statements(names, result, source) : call(names);
        String type = result.isEmpty() && !isVoid() ? host.getReturnType().toString() : "Object";
        return "%n%s %s %s(%s) throws Throwable {%n%s%n}".formatted(modifier, type, NAME, parameters, body);
    }

    private String statements(List<String> names, String result, String source) {
        var body = new StringBuilder();
        locals.forEach((name, type) -> body.append(names.contains(name) ? "" : type + " " + name + ";\n"));
        source.lines().limit(lastLine).skip(firstLine - 1).forEach(line -> body.append(line).append('\n'));
        return body + (result.isEmpty() ? "" : "return " + result + ";");
    }

    /** A method without a result gives its first array or list. */
    private String call(List<String> names) {
        var arguments = host.getParameters().stream().map(VariableTree::getName);
        String call = host.getName() + arguments.collect(Collectors.joining(", ", "(", ");"));
        var changed = names.stream().filter(name -> ("" + locals.get(name)).matches(".*[\\]>]"));
        return isVoid() ? call + "return " + changed.findFirst().orElse("null") + ";" : "return " + call;
    }

    private boolean isVoid() {
        return host.getReturnType() == null || host.getReturnType().toString().equals("void");
    }

    private String sourceRoot() {
        int depth = unit.getPackageName() == null ? 0 : unit.getPackageName().toString().split("\\.").length;
        return path.getParent() + "/..".repeat(depth);
    }

    private static JavacTask task(Path file, List<String> options) {
        var files = FILES.getJavaFileObjects(file);
        return (JavacTask) JAVAC.getTask(Writer.nullWriter(), FILES, problem -> { }, options, null, files);
    }
}
