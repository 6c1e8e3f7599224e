import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Runs probes on the JVM. Its arguments are the folder of their classes, the number of seeds and
 * the names of the classes. Each line that it prints is a probe's name, a seed and what it gave.
 */
public final class ProbeRunner {
    public static void main(String[] arguments) throws Exception {
        URL[] folder = {Path.of(arguments[0]).toUri().toURL()};
        StringBuilder out = new StringBuilder();
        // What a probe prints is no part of its outcome.
        PrintStream console = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        for (String name : Arrays.copyOfRange(arguments, 2, arguments.length)) {
            for (Method method : new URLClassLoader(folder).loadClass(name).getDeclaredMethods()) {
                for (int seed = 0; isProbe(method) && seed < Integer.parseInt(arguments[1]); seed++) {
                    // Satsy starts each call from freshly initialised static fields.
                    Class<?> fresh = new URLClassLoader(folder).loadClass(name);
                    String outcome = outcome(fresh.getMethod(method.getName(), int.class), seed);
                    out.append(name + "." + method.getName() + "\t" + seed + "\t" + outcome + "\n");
                }
            }
        }
        console.print(out);
    }

    private static boolean isProbe(Method method) {
        return Modifier.isPublic(method.getModifiers())
                && Modifier.isStatic(method.getModifiers())
                && method.getReturnType() == String.class
                && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int.class});
    }

    private static String outcome(Method probe, int seed) throws IllegalAccessException {
        try {
            StringBuilder escaped = new StringBuilder();
            for (char unit : String.valueOf(probe.invoke(null, seed)).toCharArray()) {
                boolean isPlain = unit >= ' ' && unit <= '~';
                escaped.append(isPlain ? String.valueOf(unit) : "\\u{" + Integer.toHexString(unit) + "}");
            }
            return "gives " + escaped;
        } catch (InvocationTargetException thrown) {
            return "throws " + thrown.getCause().getClass().getName();
        }
    }
}
