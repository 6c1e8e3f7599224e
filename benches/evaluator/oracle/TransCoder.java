package oracle;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The function {@code f_gold} of each TransCoder file, with the inputs its main method lists. */
final class TransCoder {
    private static final String MAIN = "public static void main(String args[])";
    private static final String TEST_LOOP = "for(int i = 0; i < param0.size(); ++i)";
    private static final Pattern COLUMN = Pattern.compile("> (param\\d+) = ");

    private TransCoder() { }

    static void offer(Path folder, Workshop workshop, Oracle oracle)
            throws IOException, ReflectiveOperationException {
        Map<Path, Path> copies = new LinkedHashMap<>();
        for (Path file : Workshop.sourcesIn(folder)) {
            String copy = withInputsExposed(Files.readString(file));
            copies.put(file, workshop.write(Workshop.className(file), copy));
        }
        Map<Path, Class<?>> classes = workshop.build(copies.values());
        for (Path file : copies.keySet()) {
            Class<?> type = classes.get(copies.get(file));
            if (type == null) {
                oracle.leaveOut("a whole file: javac rejects it");
            } else {
                offerRows(file, type, oracle);
            }
        }
    }

    /** Turns main, which calls a function that is missing, into a method that gives its inputs. */
    private static String withInputsExposed(String source) {
        String columns = COLUMN.matcher(source).results()
                .map(match -> match.group(1)).collect(Collectors.joining(", "));
        int loop = source.lastIndexOf(TEST_LOOP);
        return source.substring(0, loop < 0 ? source.length() : loop)
                .replace("import javafx.util.Pair;", "")
                .replace(MAIN, "public static List<?>[] columns()")
                + "return new List<?>[] {" + columns + "}; } }";
    }

    private static void offerRows(Path file, Class<?> type, Oracle oracle)
            throws ReflectiveOperationException {
        List<?>[] columns;
        try {
            columns = (List<?>[]) new Call(type.getMethod("columns"), new Object[0]).invoke();
        } catch (InvocationTargetException e) {
            oracle.leaveOut("a whole file: building its inputs throws");
            return;
        }
        Method gold = Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals("f_gold")).findFirst().orElseThrow();
        for (int i = 0; i < columns[0].size(); i++) {
            int row = i;
            try {
                Object[] arguments = Arrays.stream(columns).map(each -> each.get(row)).toArray();
                oracle.ask(file, new Call(gold, arguments));
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                oracle.leaveOut("the inputs do not fit the parameters");
            }
        }
    }
}
