package satsy;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import junit.framework.TestCase;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.params.ParameterizedTest;
import satsy.Landmarks.Landmark;
import satsy.World.Member;

/** Finds the tests in a project's compiled files of tests. */
final class Discovery {
    /** The names of annotations that make a test in frameworks that have no stand-in. */
    private static final Pattern FOREIGN_TEST =
            Pattern.compile("\\w*Test|TestFactory|TestTemplate|Theory|Property|Example");
    private static final long STEPS_FOR_A_TABLE = 200_000_000;

    /** Either {@code test} or {@code reason} is null. */
    record Listed(String name, String file, int line, boolean isDisabled, String reason, Case test) {
        List<Object> plain() {
            return Arrays.asList(name, file, BigInteger.valueOf(line), isDisabled, reason);
        }
    }

    /** What the tests of a class have from it, and from the classes that it is within. */
    private record Setting(Source source, String name, Fixture fixture, boolean isDisabled, String reason) {}

    private final Project project;
    private final World world;
    private final List<Listed> found = new ArrayList<>();

    private Discovery(Project project) {
        this.project = project;
        world = new World(project.original());
    }

    static List<Listed> all(Project project) {
        var discovery = new Discovery(project);
        project.selection.tests.forEach(discovery::addFile);
        return discovery.found;
    }

    private void addFile(Source source) {
        int before = found.size();
        String loss = project.losses.get(source.path);
        try {
            for (String name : project.first.from(source).map(Javac.Code::name).sorted().toList()) {
                Class<?> type = world.loadClass(name);
                if (type.getEnclosingClass() == null
                        || type.isMemberClass() && Modifier.isStatic(type.getModifiers())) {
                    addClass(type, new Setting(source, "", null, false, loss));
                }
            }
        } catch (ClassNotFoundException | LinkageError | TypeNotPresentException missing) {
            found.subList(before, found.size()).clear();
            loss = "a class that is missing";
        }
        if (found.size() == before && loss != null) {
            found.add(new Listed(source.path, source.path, 1, false, loss, null));
        }
    }

    private void addClass(Class<?> type, Setting outer) {
        if (Modifier.isAbstract(type.getModifiers())) {
            return;
        }
        List<Method> methods = Members.methods(type, project.landmarks);
        var setting = new Setting(
                outer.source(),
                outer.name() + type.getSimpleName() + ".",
                Fixture.of(type, outer.fixture(), project.landmarks),
                outer.isDisabled() || isDisabled(type),
                outer.reason() != null ? outer.reason() : obstacle(type, methods));
        methods.stream()
                .filter(method -> isTest(type, method))
                .sorted(Comparator.comparingInt(Discovery::order))
                .forEach(method -> addMethod(type, method, setting));
        Members.lineage(type).stream()
                .flatMap(owner -> Arrays.stream(owner.getDeclaredClasses())
                        .sorted(Comparator.comparing(Class::getName)))
                .filter(inner -> !Modifier.isStatic(inner.getModifiers())
                        && Members.annotation(inner, Nested.class) != null)
                .filter(inner -> setting.fixture()
                        .nesting()
                        .stream()
                        .noneMatch(one -> one.name().equals(inner.getName())))
                .forEach(inner -> addClass(inner, setting));
    }

    private void addMethod(Class<?> type, Method method, Setting setting) {
        Landmark landmark = project.landmarks.of(method);
        String name = setting.name() + method.getName();
        String file = landmark.file() == null ? setting.source().path : landmark.file();
        boolean isDisabled = setting.isDisabled() || isDisabled(method);
        String reason = Stream.of(setting.reason(), unreadMark(method), landmark.reason())
                .filter(Objects::nonNull).findFirst().orElse(null);
        try {
            for (Case test : reason == null ? cases(type, method, setting.fixture()) : List.<Case>of()) {
                String row = test.table() == null ? "" : "[" + (test.row() + 1) + "]";
                found.add(new Listed(name + row, file, landmark.line(), isDisabled, null, test));
            }
        } catch (Throwable thrown) {
            reason = thrown instanceof Unbuilt
                    ? thrown.getMessage()
                    : "a table whose making throws " + thrown.getClass().getSimpleName();
        }
        if (reason != null) {
            found.add(new Listed(name, file, landmark.line(), isDisabled, reason, null));
        }
    }

    private List<Case> cases(Class<?> type, Method method, Fixture fixture) throws Throwable {
        org.junit.Test old = method.getAnnotation(org.junit.Test.class);
        String expected = old == null || old.expected() == org.junit.Test.None.class ? null : old.expected().getName();
        Gauge.start(STEPS_FOR_A_TABLE);
        Table table = Table.of(world, type, method, fixture);
        var cases = new ArrayList<Case>();
        for (int row = 0; row < (table == null ? 1 : table.size()); row++) {
            cases.add(new Case(fixture, Member.of(method), table, row, expected));
        }
        return cases;
    }

    private static boolean isTest(Class<?> type, Method method) {
        boolean isOld = TestCase.class.isAssignableFrom(type)
                && method.getName().startsWith("test")
                && method.getParameterCount() == 0
                && Modifier.isPublic(method.getModifiers());
        return isOld
                || Stream.of(org.junit.Test.class, org.junit.jupiter.api.Test.class, ParameterizedTest.class,
                        RepeatedTest.class)
                        .anyMatch(kind -> Members.annotation(method, kind) != null)
                || Arrays.stream(method.getAnnotationsByType(Unread.class))
                        .anyMatch(mark -> FOREIGN_TEST.matcher(mark.value()).matches());
    }

    private static boolean isDisabled(AnnotatedElement element) {
        return Members.annotation(element, Disabled.class) != null
                || element.isAnnotationPresent(org.junit.Ignore.class);
    }

    private static int order(Method method) {
        Order order = method.getAnnotation(Order.class);
        return order == null ? Order.DEFAULT : order.value();
    }

    /** Why no test of the class can be read, or null. */
    private String obstacle(Class<?> type, List<Method> methods) {
        var elements = new ArrayList<AnnotatedElement>(Members.lineage(type));
        elements.addAll(Members.fields(type));
        methods.stream().filter(method -> !isTest(type, method)).forEach(elements::add);
        Stream<String> lost = methods.stream().map(method -> project.landmarks.of(method).file())
                .filter(file -> file != null && !file.equals(project.selection.subject.path))
                .map(project.losses::get);
        return Stream.concat(elements.stream().map(Discovery::unreadMark), lost)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static String unreadMark(AnnotatedElement element) {
        Unread mark = Arrays.stream(element.getAnnotationsByType(Unread.class)).findFirst()
                .orElseGet(() -> Members.annotation(element, Unread.class));
        return mark == null ? null : "the annotation @" + mark.value();
    }
}
