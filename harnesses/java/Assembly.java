package satsy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles the working folder, with the options that it is given. Unlike {@code javac}, it lets a
 * file hold a whole package, as the stand-ins for test frameworks do.
 */
public final class Assembly {
    private Assembly() {}

    public static void main(String[] options) throws IOException {
        Path top = Path.of("").toAbsolutePath();
        var sources = new ArrayList<Source>();
        try (Stream<Path> all = Files.walk(top)) {
            for (Path file : all.filter(one -> one.toString().endsWith(".java")).toList()) {
                sources.add(new Source(top, file));
            }
        }
        var task = ToolProvider.getSystemJavaCompiler().getTask(null, null, null, List.of(options), null, sources);
        System.exit(task.call() ? 0 : 1);
    }
}
