package satsy;

import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import junit.framework.TestCase;
import org.junit.jupiter.api.TestInstance;
import org.junit.runners.Parameterized;
import satsy.World.Member;

/**
 * A test class, with what is run around its tests.
 *
 * @param outer the fixture that a nested class is within, or null
 * @param isShared whether all its tests have the same instance
 */
record Fixture(
        String name, Fixture outer, boolean isShared,
        List<Member> beforeAll, List<Member> before, List<Member> after) {

    static Fixture of(Class<?> type, Fixture outer, Landmarks landmarks) {
        List<Method> methods = Members.methods(type, landmarks);
        TestInstance lifecycle = Members.inherited(type, TestInstance.class);
        boolean isShared = lifecycle != null && lifecycle.value() == TestInstance.Lifecycle.PER_CLASS;
        var beforeAll = marked(methods, org.junit.BeforeClass.class, org.junit.jupiter.api.BeforeAll.class);
        var before = marked(methods, org.junit.Before.class, org.junit.jupiter.api.BeforeEach.class);
        var after = marked(methods, org.junit.After.class, org.junit.jupiter.api.AfterEach.class);
        Collections.reverse(after);
        if (TestCase.class.isAssignableFrom(type)) {
            before.add(0, new Member(TestCase.class.getName(), "setUp", List.of()));
            after.add(new Member(TestCase.class.getName(), "tearDown", List.of()));
        }
        return new Fixture(type.getName(), outer, isShared, beforeAll, before, after);
    }

    private static List<Member> marked(
            List<Method> methods, Class<? extends Annotation> older, Class<? extends Annotation> newer) {
        var members = new ArrayList<Member>();
        for (Method method : methods) {
            if (Members.annotation(method, older) != null || Members.annotation(method, newer) != null) {
                members.add(Member.of(method));
            }
        }
        return members;
    }

    /** Its instance, after those of the classes that it is within. {@code row} is for JUnit 4's tables. */
    List<Object> instances(World world, Object[] row) throws Throwable {
        List<Object> made = outer == null ? new ArrayList<>() : outer.instances(world, new Object[0]);
        Object shared = isShared ? world.instances.get(name) : null;
        Object[] arguments = outer == null ? row : new Object[] {made.get(made.size() - 1)};
        if (isShared && shared == null) {
            shared = make(world.loadClass(name), arguments);
            world.instances.put(name, shared);
        }
        if (!world.prepared.contains(name)) {
            Folders.fill(world.loadClass(name), null);
            runAll(beforeAll, world, shared);
            world.prepared.add(name);
        }
        made.add(isShared ? shared : make(world.loadClass(name), arguments));
        Folders.fill(world.loadClass(name), made.get(made.size() - 1));
        return made;
    }

    /** The outermost comes first, as in {@link #instances}. */
    List<Fixture> nesting() {
        List<Fixture> fixtures = outer == null ? new ArrayList<>() : outer.nesting();
        fixtures.add(this);
        return fixtures;
    }

    static void runAll(List<Member> members, World world, Object instance) throws Throwable {
        for (Member member : members) {
            Method method = world.find(member);
            Members.invoke(method, instance, Folders.completed(new Object[0], method));
        }
    }

    private static Object make(Class<?> type, Object[] row) throws Throwable {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == row.length) {
                return Members.invoke(constructor, null, row);
            }
        }
        boolean isOld = TestCase.class.isAssignableFrom(type);
        return isOld ? Members.invoke(type.getDeclaredConstructor(String.class), null, "test") : injected(type, row);
    }

    private static Object injected(Class<?> type, Object[] row) throws Throwable {
        Object instance = Members.invoke(type.getDeclaredConstructor(), null);
        for (Field field : Members.fields(type)) {
            Parameterized.Parameter column = field.getAnnotation(Parameterized.Parameter.class);
            if (column != null && !Modifier.isStatic(field.getModifiers())) {
                field.set(instance, row[column.value()]);
            }
        }
        return instance;
    }
}
