// Stands in for JUnit 4's rules.
package org.junit.rules;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import satsy.Check;
import satsy.Folders;
import satsy.Notes;

public final class ExpectedException {
    private final List<Consumer<Throwable>> demands = new ArrayList<>();

    private ExpectedException() {}

    public static ExpectedException none() { return new ExpectedException(); }

    public void expect(Class<? extends Throwable> type) { expect(Matchers.instanceOf(type)); }
    public void expect(Matcher<?> matcher) { demand(matcher, thrown -> thrown); }
    public void expectMessage(String part) { expectMessage(Matchers.containsString(part)); }
    public void expectMessage(Matcher<String> matcher) { demand(matcher, Throwable::getMessage); }
    public void expectCause(Matcher<?> matcher) { demand(matcher, Throwable::getCause); }

    private void demand(Matcher<?> matcher, java.util.function.Function<Throwable, Object> part) {
        demands.add(thrown -> MatcherAssert.check(part.apply(thrown), matcher));
    }

    /** Runs a test, which says as it goes what it expects. */
    public void judge(Check.Action test) throws Throwable {
        Throwable thrown = Check.thrownBy(test);
        if (!demands.isEmpty()) {
            Throwable seen = Notes.areTaken() ? Notes.thrownSince(0, Throwable.class) : thrown;
            Check.that(seen != null, "expected something to be thrown but nothing was");
            demands.forEach(demand -> demand.accept(seen));
        } else if (thrown != null) {
            throw thrown;
        }
    }
}

public final class TemporaryFolder {
    private File root;

    public TemporaryFolder() {}

    public File getRoot() {
        Check.unchecked(() -> root = root == null ? Folders.fresh().toFile() : root);
        return root;
    }

    public File newFile() throws IOException { return File.createTempFile("junit", null, getRoot()); }
    public File newFile(String name) throws IOException { return Files.createFile(getRoot().toPath().resolve(name)).toFile(); }
    public File newFolder() throws IOException { return Files.createTempDirectory(getRoot().toPath(), "junit").toFile(); }
    public File newFolder(String... names) throws IOException { return Files.createDirectories(Path.of(getRoot().getPath(), names)).toFile(); }
}

/** Steps take the place of time. */
public final class Timeout {
    public Timeout(int milliseconds) {}
    public Timeout(long time, TimeUnit unit) {}

    public static Timeout millis(long milliseconds) { return new Timeout(0); }
    public static Timeout seconds(long seconds) { return new Timeout(0); }
}
