package satsy;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a compiled method does not tell: where it is, and whether its body was taken out. */
final class Landmarks {
    private static final Pattern MENDED = Pattern.compile("\\{ throw new satsy\\.Unbuilt\\(\"([^\"]*)");
    private static final Landmark UNKNOWN = new Landmark(null, 1, null);

    /** {@code reason} is null if the body compiled. */
    record Landmark(String file, int line, String reason) {}

    private final Map<String, Landmark> byMethod = new HashMap<>();

    void read(Source source, CompilationUnitTree unit, Trees trees) {
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        for (Tree declared : unit.getTypeDecls()) {
            if (declared instanceof ClassTree type) {
                read(source, prefix + type.getSimpleName(), type, new Edits(unit, trees));
            }
        }
    }

    private void read(Source source, String name, ClassTree type, Edits places) {
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree inner) {
                read(source, name + "$" + inner.getSimpleName(), inner, places);
            } else if (member instanceof MethodTree method && method.getBody() != null) {
                Tree head = method.getReturnType() == null ? method : method.getReturnType();
                Matcher mended = MENDED.matcher(source.text)
                        .region(places.start(method.getBody()), source.text.length());
                String reason = mended.lookingAt() ? mended.group(1) : null;
                var landmark = new Landmark(source.path, places.line(places.start(head)), reason);
                byMethod.put(key(name, method.getName(), method.getParameters().size()), landmark);
            }
        }
    }

    Landmark of(Method method) {
        String key = key(method.getDeclaringClass().getName(), method.getName(), method.getParameterCount());
        return byMethod.getOrDefault(key, UNKNOWN);
    }

    private static String key(String owner, CharSequence name, int parameters) {
        return owner + " " + name + " " + parameters;
    }
}
