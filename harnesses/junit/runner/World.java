package satsy;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes of one version, with static fields of their own, and what a framework keeps between tests. */
final class World extends ClassLoader {
    /** A method, as it is known in every world. */
    record Member(String owner, String name, List<String> parameters) {
        static Member of(Method method) {
            return new Member(method.getDeclaringClass().getName(), method.getName(), parametersOf(method));
        }

        private static List<String> parametersOf(Method method) {
            return Arrays.stream(method.getParameterTypes()).map(Class::getName).toList();
        }
    }

    /** The test classes whose once-only preparation has run. */
    final Set<String> prepared = new HashSet<>();
    /** The instances of the classes that have one for all their tests. */
    final Map<String, Object> instances = new HashMap<>();
    final Map<Object, List<Object[]>> tables = new HashMap<>();

    private final Project.Version version;

    World(Project.Version version) {
        super(version.libraries());
        this.version = version;
        // As Maven and Gradle do.
        setDefaultAssertionStatus(true);
        Thread.currentThread().setContextClassLoader(this);
        Gauge.restore();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = version.classes().get(name);
        if (code == null) {
            return name.startsWith("java.") ? Class.forName(name, false, null) : getParent().loadClass(name);
        }
        synchronized (this) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    Method find(Member member) throws ReflectiveOperationException {
        for (Method method : loadClass(member.owner()).getDeclaredMethods()) {
            if (method.getName().equals(member.name()) && Member.parametersOf(method).equals(member.parameters())) {
                return method;
            }
        }
        throw new NoSuchMethodException(member.name());
    }
}
