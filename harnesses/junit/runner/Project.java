package satsy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles a suite once, and then each text of its subject. The tests are compiled again only for a
 * text that looks different from outside.
 */
final class Project {
    /** The stand-ins take the place of these libraries, and must not be mixed with them. */
    private static final Pattern FRAMEWORK = Pattern.compile("(junit|assertj|hamcrest|opentest4j).*\\.jar");
    private static final Path FIXED_CLASSES = Path.of(".classes");
    private static final int MOST_FACES = 16;

    /** The classes of a text and of all that goes with it. {@code own} names those of the text. */
    record Version(Map<String, byte[]> classes, List<String> own, ClassLoader libraries) {}

    final Selection selection;
    /** Why no test of a file can be read, by its path. */
    final Map<String, String> losses = new HashMap<>();
    final Landmarks landmarks = new Landmarks();
    /** What was compiled at first, with whatever did not compile taken out. */
    final Javac.Result first;

    private final ClassLoader libraries;
    private final Javac whole;
    private final Javac single;
    /** Mended and metered. */
    private final List<Source> others = new ArrayList<>();
    /** Those that the subject uses and that use it in turn, which are compiled with each text. */
    private final List<Source> partners;
    private final Map<String, Javac.Result> byFace = new HashMap<>();
    private String face;

    Project(Selection selection, List<Path> given) throws IOException {
        List<Path> paths = new ArrayList<>(given);
        paths.removeIf(path -> FRAMEWORK.matcher(String.valueOf(path.getFileName())).matches());
        this.selection = selection;
        libraries = Javac.loaderOf(paths);
        whole = new Javac(paths);
        Set<Source> used = selection.reach(List.of(selection.subject));
        Set<Source> dependents = selection.dependents();
        first = mendAndCompile(new ArrayList<>(selection.all));
        Predicate<Source> isPartner = source -> used.contains(source) && dependents.contains(source);
        List<String> partnerPaths = selection.all.stream().filter(isPartner).map(source -> source.path).toList();
        partners = others.stream().filter(other -> partnerPaths.contains(other.path)).toList();
        save(selection.all.stream().filter(source -> !dependents.contains(source)).toList());
        paths.add(0, FIXED_CLASSES.toAbsolutePath());
        single = new Javac(paths);
    }

    Version original() {
        return version(first, first);
    }

    /** Ends the request with {@code broken} if the text, or the tests with it, do not compile. */
    Version compile(String text, Probes probes) {
        var subject = new Source(selection.subject, text);
        require(single.parse(List.of(subject), (source, unit, trees) -> {
            face = Face.of(unit);
            source.text = probes.rewrite(source.text, unit, trees);
        }));
        Javac.Result own = require(single.compile(with(subject, partners)));
        if (!byFace.containsKey(face)) {
            if (byFace.size() >= MOST_FACES) {
                byFace.clear();
            }
            byFace.put(face, whole.compile(with(subject, others)));
        }
        return version(own, require(byFace.get(face)));
    }

    private Version version(Javac.Result own, Javac.Result rest) {
        Map<String, byte[]> classes = rest.byName();
        classes.putAll(own.byName());
        return new Version(classes, own.from(selection.subject).map(Javac.Code::name).toList(), libraries);
    }

    private static List<Source> with(Source subject, List<Source> others) {
        var sources = new ArrayList<>(others);
        sources.add(0, subject);
        return sources;
    }

    private static Javac.Result require(Javac.Result result) {
        if (result.isSound()) {
            return result;
        }
        Diagnostic<? extends JavaFileObject> error = result.errors().get(0);
        String file = error.getSource() == null ? "" : Path.of(error.getSource().toUri()).getFileName() + ":";
        String words = error.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", ", ").replaceAll(" +", " ");
        throw new Reply.Early(new Reply("broken", file + error.getLineNumber() + ": " + words));
    }

    /** Most suites compile as they are, so that is tried first. */
    private Javac.Result mendAndCompile(List<Source> sources) {
        Javac.Result built = compileMetered(sources);
        if (!built.isSound()) {
            int round = 0;
            while (!sources.isEmpty() && mend(sources, round >= Build.MOST_MENDINGS)) {
                round++;
            }
            built = sources.isEmpty() ? built : compileMetered(sources);
        }
        if (!built.isSound()) {
            throw Reply.refusal(Mending.reason(built.errors().get(0)));
        }
        byFace.put(face, built);
        return built;
    }

    private Javac.Result compileMetered(List<Source> sources) {
        List<Source> copies = sources.stream().map(source -> new Source(source, source.text)).toList();
        Javac.Result parsed = whole.parse(copies, (source, unit, trees) -> {
            face = source.path.equals(selection.subject.path) ? Face.of(unit) : face;
            landmarks.read(source, unit, trees);
            source.text = Probes.STEPS.rewrite(source.text, unit, trees);
        });
        others.clear();
        copies.stream().filter(copy -> !copy.path.equals(selection.subject.path)).forEach(others::add);
        return parsed.isSound() ? whole.compile(copies) : parsed;
    }

    /** Whether there was anything to mend. A source that cannot be mended is removed. */
    private boolean mend(List<Source> sources, boolean isHopeless) {
        var mendings = new HashMap<Object, Mending>();
        Javac.Result parsed = whole.parseAll(sources, (source, unit, trees) ->
                mendings.put(source.toUri(), new TestMending(source, Outline.of(unit, trees), losses)));
        var needed = new LinkedHashSet<Mending>();
        for (var error : (parsed.isSound() ? whole.compile(sources) : parsed).errors()) {
            Mending mending = error.getSource() == null ? null : mendings.get(error.getSource().toUri());
            if (mending == null) {
                throw Reply.refusal(Mending.reason(error));
            } else if (needed.add(mending) || parsed.isSound()) {
                mending.plan(error, parsed.isSound());
            }
        }
        for (Mending mending : needed) {
            if (isHopeless || !mending.apply()) {
                losses.putIfAbsent(mending.source.path, "a file that does not compile");
                sources.remove(mending.source);
            }
        }
        return !needed.isEmpty();
    }

    private void save(List<Source> sources) throws IOException {
        Files.createDirectories(FIXED_CLASSES);
        for (Javac.Code code : sources.stream().flatMap(first::from).toList()) {
            Path file = FIXED_CLASSES.resolve(code.name().replace('.', '/') + ".class");
            Files.createDirectories(file.getParent());
            Files.write(file, code.bytes());
        }
    }
}
