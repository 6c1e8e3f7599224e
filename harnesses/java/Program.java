package satsy;

import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A compiled program, which is run again and again, each time as if it were the first. */
final class Program {
    private final Map<String, byte[]> classes;
    private final ClassLoader libraries;
    private final String mainClass;
    /** Null if the classes have state, and so must be loaded anew for each run. */
    private final Loader lasting;

    final class Loader extends ClassLoader {
        Loader() {
            super(libraries);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) {
                return libraries.loadClass(name);
            }
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        }
    }

    /** {@code own} names the classes of the program's own file, the likeliest to be its main class first. */
    Program(Map<String, byte[]> classes, List<String> own, ClassLoader libraries) throws ClassNotFoundException {
        this.classes = classes;
        this.libraries = libraries;
        var loader = new Loader();
        mainClass = mainClass(own, loader);
        lasting = hasState(classes.keySet(), classes, loader) ? null : loader;
    }

    private static String mainClass(List<String> names, Loader loader) throws ClassNotFoundException {
        for (String name : names) {
            if (main(loader.loadClass(name)) != null) {
                return name;
            }
        }
        throw Reply.refusal("a file without a main method");
    }

    private static Method main(Class<?> owner) {
        try {
            Method main = owner.getDeclaredMethod("main", String[].class);
            return Modifier.isStatic(main.getModifiers()) && main.trySetAccessible() ? main : null;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    static boolean hasState(Collection<String> names, Map<String, byte[]> classes, ClassLoader loader)
            throws ClassNotFoundException {
        for (String name : names) {
            if (new String(classes.get(name), StandardCharsets.ISO_8859_1).contains("<clinit>")) {
                return true;
            }
            for (Field field : loader.loadClass(name).getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                    return true;
                }
            }
        }
        return false;
    }

    Reply run(List<?> request) throws ReflectiveOperationException, InterruptedException {
        var dealer = new Dealer((List<?>) request.get(0), (String) request.get(1), (Wire.Entries) request.get(2));
        long steps = ((BigInteger) request.get(3)).longValue();
        var run = new Run();
        Run.current = run;
        Locale.setDefault(Locale.US);
        System.setIn(dealer);
        System.setOut(new PrintStream(run, false, StandardCharsets.UTF_8));
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> run.fail(thrown));
        Meter.allow(steps);
        try {
            main((lasting != null ? lasting : new Loader()).loadClass(mainClass)).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapper) {
            run.fail(wrapper.getCause());
        } catch (ExceptionInInitializerError | Meter.Halt thrown) {
            run.fail(thrown);
        }
        awaitThreads();
        return run.reply(dealer, steps);
    }

    /** A program often starts a thread only to have a larger stack. */
    private static void awaitThreads() throws InterruptedException {
        var threads = new Thread[Thread.activeCount()];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                threads[index].join();
            }
        }
    }
}
