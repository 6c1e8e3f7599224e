package satsy;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import satsy.Outline.Part;

/** Mends a file of tests, leaving a mark wherever a test might no longer mean what it did. */
final class TestMending extends Mending {
    private static final Pattern HARMLESS = Pattern.compile("Nullable|No[nt][Nn]ull|Suppress\\w+|VisibleForTesting");
    private static final Pattern RULE = Pattern.compile("@[\\w.]*(Rule|RegisterExtension)\\b");

    /** Why no test of a file can be read, by its path. */
    private final Map<String, String> losses;

    TestMending(Source source, List<Part> parts, Map<String, String> losses) {
        super(source, parts);
        this.losses = losses;
    }

    @Override
    void planFor(Part part, Diagnostic<?> error) {
        String text = source.text.substring(part.start(), part.end());
        switch (part.role()) {
            case ANNOTATION -> {
                String name = text.replaceFirst("(?s)\\(.*", "").replaceAll("(?s).*[@.]|[^\\w]", "");
                boolean isNeedless = HARMLESS.matcher(name).matches() || name.equals("Unread");
                replace(part, isNeedless ? "" : "@satsy.Unread(\"" + name + "\")");
                return;
            }
            case CLASS, SUPERCLASS, INTERFACE, INITIALISER, METHOD -> losses.putIfAbsent(source.path, reason(error));
            default -> {
                if (RULE.matcher(text).find()) {
                    losses.putIfAbsent(source.path, "a rule that is not supported");
                }
            }
        }
        super.planFor(part, error);
    }

    @Override
    void removeLine(int position) {
        losses.putIfAbsent(source.path, "a file with a syntax error");
        super.removeLine(position);
    }
}
