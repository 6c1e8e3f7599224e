package satsy;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.rules.ExpectedException;
import satsy.World.Member;

/**
 * A test that can be run in any world.
 *
 * @param table where its arguments come from, or null
 * @param expected the name of the class that it should throw, or null
 */
record Case(Fixture fixture, Member method, Table table, int row, String expected) {
    private static final Object[] NOTHING = {};

    /** Returns if it passes. */
    void run(World world) throws Throwable {
        Object[] values = table == null ? NOTHING : table.row(world, row);
        boolean isForClass = table != null && table.isForClass();
        List<Object> instances = fixture.instances(world, isForClass ? values : NOTHING);
        Object own = instances.get(instances.size() - 1);
        ExpectedException rule = rule(own);
        Check.Action whole = () ->
                runAround(world, instances, () -> runBody(world, own, isForClass ? NOTHING : values));
        if (rule == null) {
            whole.run();
        } else {
            rule.judge(whole);
        }
    }

    /** What comes after a test is run even if it has failed, and the first failure counts. */
    private void runAround(World world, List<Object> instances, Check.Action body) throws Throwable {
        List<Fixture> fixtures = fixture.nesting();
        var failures = new ArrayList<Throwable>();
        failures.add(Check.thrownBy(() -> {
            for (int level = 0; level < fixtures.size(); level++) {
                Fixture.runAll(fixtures.get(level).before(), world, instances.get(level));
            }
            body.run();
        }));
        for (int level = fixtures.size() - 1; level >= 0; level--) {
            Object instance = instances.get(level);
            for (Member after : fixtures.get(level).after()) {
                failures.add(Check.thrownBy(() -> Members.invoke(world.find(after), instance)));
            }
        }
        for (Throwable failure : failures) {
            if (failure != null) {
                throw failure;
            }
        }
    }

    private void runBody(World world, Object instance, Object[] values) throws Throwable {
        Method body = world.find(method);
        Object[] arguments = Folders.completed(Conversion.all(values, body.getParameterTypes()), body);
        Check.Action action = () -> Members.invoke(body, instance, arguments);
        if (expected == null) {
            action.run();
        } else {
            Check.raises(world.loadClass(expected).asSubclass(Throwable.class), action);
        }
    }

    private static ExpectedException rule(Object instance) throws IllegalAccessException {
        for (Field field : Members.fields(instance.getClass())) {
            if (field.getType() == ExpectedException.class && field.isAnnotationPresent(org.junit.Rule.class)) {
                field.trySetAccessible();
                return (ExpectedException) field.get(instance);
            }
        }
        return null;
    }
}
