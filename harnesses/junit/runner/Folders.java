package satsy;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;

/** The temporary folders that tests ask for. They go with the worker's own. */
public final class Folders {
    private Folders() {}

    public static Path fresh() throws IOException {
        return Files.createTempDirectory(Path.of("").toAbsolutePath(), "junit");
    }

    /** Fills the static fields if there is no instance, and else the others. */
    static void fill(Class<?> type, Object instance) throws IOException, IllegalAccessException {
        for (Field field : Members.fields(type)) {
            if (field.isAnnotationPresent(TempDir.class)
                    && Modifier.isStatic(field.getModifiers()) == (instance == null)) {
                field.trySetAccessible();
                field.set(instance, as(field.getType()));
            }
        }
    }

    /** The arguments, with a folder for each further parameter that asks for one. */
    static Object[] completed(Object[] arguments, Method method) throws IOException {
        var all = new ArrayList<>(Arrays.asList(arguments));
        while (all.size() < method.getParameterCount() && isWanted(method.getParameters()[all.size()])) {
            all.add(as(method.getParameterTypes()[all.size()]));
        }
        return all.toArray();
    }

    static boolean isWanted(Parameter parameter) {
        return parameter.isAnnotationPresent(TempDir.class);
    }

    private static Object as(Class<?> type) throws IOException {
        return type == Path.class ? fresh() : fresh().toFile();
    }
}
