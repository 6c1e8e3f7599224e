package satsy;

import java.io.IOException;
import java.io.Reader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Loads what a {@link Build} has left, and the libraries. */
final class Classes {
    private final Path built;
    private final List<Path> libraries;
    private final Properties layers = new Properties();
    private final Map<String, ClassLoader> loaders = new HashMap<>();

    /** {@code built} is null if there are no sources. */
    Classes(Path built, List<Path> libraries) throws IOException {
        this.built = built;
        this.libraries = libraries;
        if (built != null) {
            try (Reader reader = Files.newBufferedReader(built.resolve(Build.LAYERS))) {
                layers.load(reader);
            }
        }
    }

    ClassLoader loaderOf(String file) throws IOException {
        String layer = built == null ? "" : layers.getProperty(file);
        if (layer == null) {
            throw Reply.refusal("a file that does not compile");
        }
        if (!loaders.containsKey(layer)) {
            var places = new ArrayList<URL>();
            for (Path path : built == null ? libraries : Build.classPath(built, layer, libraries)) {
                places.add(path.toUri().toURL());
            }
            loaders.put(layer, new URLClassLoader(places.toArray(new URL[0]), Classes.class.getClassLoader()));
        }
        Thread.currentThread().setContextClassLoader(loaders.get(layer));
        return loaders.get(layer);
    }
}
