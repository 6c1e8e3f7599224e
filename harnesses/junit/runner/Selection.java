package satsy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The sources that a suite is compiled from: the subject, its tests, and what they may use. */
final class Selection {
    final Source subject;
    final List<Source> tests = new ArrayList<>();
    /** The subject comes first. */
    final List<Source> all = new ArrayList<>();

    private final Map<Source, Set<String>> declared = new HashMap<>();
    private final Map<Source, Set<String>> mentioned = new HashMap<>();

    private Selection(Source subject) {
        this.subject = subject;
    }

    /** The request is that of {@code collect}. */
    static Selection of(Path top, List<?> request) throws IOException {
        var selection = new Selection(new Source(top, top.resolve((String) request.get(0))));
        selection.all.add(selection.subject);
        for (Source test : read(top, (List<?>) request.get(1))) {
            boolean isSubject = test.path.equals(selection.subject.path);
            selection.tests.add(isSubject ? selection.subject : test);
            if (!isSubject) {
                selection.all.add(test);
            }
        }
        selection.addUsed(read(top, (List<?>) request.get(2)));
        return selection;
    }

    private static List<Source> read(Path top, List<?> paths) throws IOException {
        var sources = new ArrayList<Source>();
        for (Object path : paths) {
            if (((String) path).endsWith(".java") && !((String) path).endsWith("-info.java")) {
                sources.add(new Source(top, top.resolve((String) path)));
            }
        }
        return sources;
    }

    /** Of several files for one class, such as a model answer beside an exercise, the nearest to the subject is taken. */
    private void addUsed(List<Source> others) {
        others.sort(Comparator.comparingInt(other -> -Arrays.mismatch(other.path.split("/"), subject.path.split("/"))));
        var taken = new HashSet<>(all.stream().map(Selection::className).toList());
        for (int next = 0; next < all.size(); next++) {
            for (Source other : others) {
                if (!other.path.equals(subject.path) && uses(all.get(next), other) && taken.add(className(other))) {
                    all.add(other);
                }
            }
        }
    }

    private static String className(Source source) {
        return source.packageName() + "." + Path.of(source.path).getFileName();
    }

    private boolean uses(Source user, Source used) {
        Set<String> names = declared.computeIfAbsent(used, Source::declared);
        if (Collections.disjoint(mentioned.computeIfAbsent(user, Source::mentioned), names)) {
            return false;
        }
        String home = used.packageName();
        if (home.equals(user.packageName())) {
            Set<String> own = declared.computeIfAbsent(user, Source::declared);
            return names.stream().anyMatch(name -> mentioned.get(user).contains(name) && !own.contains(name));
        }
        return !home.isEmpty() && user.text.contains(home + ".");
    }

    /** The sources that these use, directly or not, with themselves. */
    Set<Source> reach(Collection<Source> starts) {
        var found = new ArrayList<>(starts);
        var seen = new HashSet<>(starts);
        for (int next = 0; next < found.size(); next++) {
            Source user = found.get(next);
            all.stream().filter(used -> !seen.contains(used) && uses(user, used) && seen.add(used)).forEach(found::add);
        }
        return seen;
    }

    /** The sources that use the subject, directly or not, with itself. */
    Set<Source> dependents() {
        var found = new ArrayList<>(List.of(subject));
        var seen = new HashSet<>(found);
        for (int next = 0; next < found.size(); next++) {
            Source used = found.get(next);
            all.stream().filter(user -> !seen.contains(user) && uses(user, used) && seen.add(user)).forEach(found::add);
        }
        return seen;
    }
}
