package satsy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Compiles each program in memory and apart from the others, whose classes may have the same names. */
final class Programs {
    private final Javac javac;
    private final Path top;
    private final ClassLoader libraries;

    Programs(Path top, List<Path> libraries) throws IOException {
        this.top = top;
        this.libraries = Javac.loaderOf(libraries);
        javac = new Javac(libraries);
    }

    /** The first file is the program. The others are compiled only if it cannot do without them. */
    Program compile(List<String> paths) throws IOException, ClassNotFoundException {
        Javac.Result built = metered(paths.subList(0, 1));
        if (!built.isSound() && paths.size() > 1) {
            built = metered(paths);
        }
        if (!built.isSound()) {
            throw Reply.refusal("a file that does not compile");
        }
        String stem = Path.of(paths.get(0)).getFileName().toString().replace(".java", "");
        List<String> own = built.from(new Source(top, top.resolve(paths.get(0))))
                .map(Javac.Code::name)
                .sorted(Comparator.comparing(name -> !("." + name).endsWith("." + stem) && !name.equals("Main")))
                .toList();
        return new Program(built.byName(), own, libraries);
    }

    private Javac.Result metered(List<String> paths) throws IOException {
        var sources = new ArrayList<Source>();
        for (String path : paths) {
            sources.add(new Source(top, top.resolve(path)));
        }
        Javac.Result parsed = javac.parse(sources, (source, unit, trees) -> {
            var edits = new Edits(unit, trees);
            new Metering(edits).scan(unit, null);
            source.text = edits.applyTo(source.text);
        });
        return parsed.isSound() ? javac.compile(sources) : parsed;
    }
}
