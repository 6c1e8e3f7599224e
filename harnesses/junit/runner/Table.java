package satsy;

import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EmptySource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import satsy.World.Member;

/**
 * The rows of a parameterised test. They are made anew in each world, since they may hold the
 * subject's objects.
 *
 * @param isForClass whether a row is given to the class, as in JUnit 4, and not to the method
 */
record Table(Fixture fixture, Member method, boolean isForClass, int size) {
    private static final int MOST_ROWS = 10_000;

    /** Null for a test that has none. */
    static Table of(World world, Class<?> type, Method method, Fixture fixture) throws Throwable {
        RunWith runner = Members.inherited(type, RunWith.class);
        boolean isForClass = runner != null && runner.value() == Parameterized.class;
        if (isForClass
                || Members.annotation(method, ParameterizedTest.class) != null
                || method.isAnnotationPresent(RepeatedTest.class)) {
            int size = new Table(fixture, Member.of(method), isForClass, 0).rows(world).size();
            if (size == 0) {
                throw new Unbuilt("a table without rows");
            }
            return new Table(fixture, Member.of(method), isForClass, size);
        } else if (!Arrays.stream(method.getParameters()).allMatch(Folders::isWanted)) {
            throw new Unbuilt("a parameter that an extension would supply");
        }
        return null;
    }

    Object[] row(World world, int number) throws Throwable {
        List<Object[]> rows = rows(world);
        Check.that(rows.size() == size, "expected a table of %s rows but it has %s", size, rows.size());
        return rows.get(number);
    }

    private List<Object[]> rows(World world) throws Throwable {
        String key = fixture.name() + " " + method.name() + method.parameters();
        if (!world.tables.containsKey(key)) {
            var rows = new ArrayList<Object[]>();
            for (Object item : isForClass ? ofClass(world) : ofMethod(world, world.find(method))) {
                Object[] row = item instanceof Arguments given
                        ? given.get()
                        : item instanceof Object[] all ? all : new Object[] {item};
                rows.add(Arrays.stream(row)
                        .map(value -> value instanceof Named<?> named ? named.getPayload() : value)
                        .toArray());
            }
            world.tables.put(key, rows);
        }
        return world.tables.get(key);
    }

    private List<?> ofClass(World world) throws Throwable {
        return provided(world, world.loadClass(fixture.name()),
                one -> one.isAnnotationPresent(Parameterized.Parameters.class));
    }

    private List<Object> ofMethod(World world, Method test) throws Throwable {
        var items = new ArrayList<Object>();
        for (Annotation source : test.getAnnotations()) {
            if (source instanceof CsvSource table) {
                items.addAll(Csv.rows(table));
            } else if (source instanceof ValueSource values) {
                items.addAll(listed(values));
            } else if (source instanceof EnumSource constants) {
                items.addAll(constants(constants, test));
            } else if (source instanceof MethodSource providers) {
                for (String name : providers.value().length == 0 ? new String[] {""} : providers.value()) {
                    items.addAll(named(world, name.isEmpty() ? test.getName() : name));
                }
            } else if (source instanceof RepeatedTest repeated) {
                items.addAll(Collections.nCopies(Math.min(repeated.value(), MOST_ROWS), new Object[0]));
            } else {
                items.addAll(blanks(source, test));
            }
        }
        return items;
    }

    private static List<Object> blanks(Annotation source, Method test) {
        var items = new ArrayList<Object>();
        if (source instanceof NullSource || source instanceof NullAndEmptySource) {
            items.add(null);
        }
        if (source instanceof EmptySource || source instanceof NullAndEmptySource) {
            Class<?> type = test.getParameterTypes()[0];
            Map<Class<?>, Object> empties = Map.of(
                    String.class, "", List.class, Collections.emptyList(),
                    Set.class, Collections.emptySet(), Map.class, Collections.emptyMap());
            if (!type.isArray() && !empties.containsKey(type)) {
                throw new Unbuilt("an empty " + type.getSimpleName());
            }
            Object empty = type.isArray() ? Array.newInstance(type.getComponentType(), 0) : empties.get(type);
            items.add(new Object[] {empty});
        }
        return items;
    }

    private static List<Object> listed(ValueSource source) {
        List<Object> arrays = List.of(
                source.shorts(), source.bytes(), source.ints(), source.longs(), source.floats(),
                source.doubles(), source.chars(), source.booleans(), source.strings(), source.classes());
        return arrays.stream().flatMap(array -> Check.items(array).stream()).toList();
    }

    private static List<?> constants(EnumSource source, Method test) {
        Class<?> type = source.value() == EnumSource.Unnamed.class ? test.getParameterTypes()[0] : source.value();
        List<String> names = List.of(source.names());
        Predicate<String> isChosen = name -> names.isEmpty() || switch (source.mode()) {
            case INCLUDE -> names.contains(name);
            case EXCLUDE -> !names.contains(name);
            case MATCH_ALL -> names.stream().allMatch(name::matches);
            case MATCH_ANY -> names.stream().anyMatch(name::matches);
            case MATCH_NONE -> names.stream().noneMatch(name::matches);
        };
        return Arrays.stream(type.getEnumConstants()).filter(one -> isChosen.test(((Enum<?>) one).name())).toList();
    }

    /** The name may be {@code package.Class#method}. */
    private List<?> named(World world, String reference) throws Throwable {
        int mark = reference.indexOf('#');
        String name = reference.substring(mark + 1).replace("()", "");
        Class<?> owner = world.loadClass(mark < 0 ? fixture.name() : reference.substring(0, mark));
        return provided(world, owner, one -> one.getName().equals(name) && one.getReturnType() != void.class);
    }

    private List<?> provided(World world, Class<?> owner, Predicate<Method> isProvider) throws Throwable {
        Method provider = Members.lineage(owner).stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(one -> one.getParameterCount() == 0 && isProvider.test(one))
                .reduce((far, near) -> near)
                .orElseThrow(() -> new Unbuilt("a table whose method is missing"));
        List<Object> instances = Modifier.isStatic(provider.getModifiers())
                ? null
                : fixture.instances(world, new Object[0]);
        Object given = Members.invoke(provider, instances == null ? null : instances.get(instances.size() - 1));
        var items = new ArrayList<Object>();
        for (Iterator<?> each = Results.iterator(given); each.hasNext(); items.add(each.next())) {
            if (items.size() == MOST_ROWS) {
                throw new Unbuilt("a table of more than " + MOST_ROWS + " rows");
            }
        }
        return items;
    }
}
