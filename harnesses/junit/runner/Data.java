package satsy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Puts a project's data files where its tests look for them. */
final class Data {
    private Data() {}

    /** Copies them to the working folder, and gives the folders that a build would put on the class path. */
    static Set<Path> layOut(Path top, List<?> files) throws IOException {
        var resources = new LinkedHashSet<Path>();
        for (Object name : files.stream().filter(file -> !((String) file).endsWith(".java")).toList()) {
            Path file = Path.of((String) name);
            Files.createDirectories(file.toAbsolutePath().getParent());
            // The sandbox refuses the system call behind Files.copy.
            Files.write(file, Files.readAllBytes(top.resolve(file)));
            for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
                if (folder.endsWith("resources")) {
                    resources.add(top.resolve(folder));
                }
            }
        }
        return resources;
    }
}
