package satsy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import satsy.Outline.Part;
import satsy.Outline.Role;

/**
 * Takes out of a source what does not compile, so that the rest can run. A body is replaced by a
 * throw of {@link Unbuilt}. Whatever used a part that is removed fails in the next round.
 */
class Mending {
    private static final String UNBUILT = Unbuilt.class.getName();

    private record Edit(int start, int end, String text) {}

    final Source source;
    private final List<Part> parts;
    private final List<Edit> edits = new ArrayList<>();

    Mending(Source source, List<Part> parts) {
        this.source = source;
        this.parts = parts;
    }

    void plan(Diagnostic<?> error, boolean isParsed) {
        int position = (int) error.getPosition();
        Part part = null;
        for (Part one : parts) {
            part = one.start() <= position && position < one.end() ? one : part;
        }
        if (!isParsed && (part == null || part.role() == Role.CLASS)) {
            removeLine(position);
        } else if (part != null) {
            planFor(part, error);
        }
    }

    void planFor(Part part, Diagnostic<?> error) {
        switch (part.role()) {
            case BODY -> replace(part, "{ throw new " + UNBUILT + "(\"" + reason(error) + "\"); }");
            case TYPE -> replace(part, UNBUILT);
            case SUPERCLASS, INTERFACE -> removeSupertype(part);
            case INITIALISER -> removeInitialiser(part);
            case CLASS -> planForClass(part, error.getCode());
            default -> replace(part, "");
        }
    }

    /** A class without a constructor is blamed for what the implied one cannot do. */
    private void planForClass(Part type, String code) {
        if (!code.contains("does.not.override.abstract")) {
            replace(type, "");
            return;
        }
        parts.stream()
                .filter(one -> one.role() == Role.INTERFACE || one.role() == Role.SUPERCLASS)
                .filter(one -> type.start() <= one.start() && one.end() <= type.end())
                .findFirst()
                .ifPresent(this::removeSupertype);
    }

    /** It goes with the comma after it, or else with the comma or the keyword before it. */
    private void removeSupertype(Part part) {
        Matcher after = Pattern.compile("\\s*,").matcher(source.text).region(part.end(), source.text.length());
        Matcher before = Pattern.compile("(,|extends|implements)\\s*$").matcher(source.text).region(0, part.start());
        if (after.lookingAt()) {
            edits.add(new Edit(part.start(), after.end(), ""));
        } else if (before.find()) {
            edits.add(new Edit(before.start(), part.end(), ""));
        }
    }

    /** The fields that it names might have had other values. */
    private void removeInitialiser(Part block) {
        List<String> names = List.of(source.text.substring(block.start(), block.end()).split("[^\\p{L}\\w$]+"));
        replace(block, "");
        parts.stream().filter(one -> names.contains(one.name()) && !one.name().isEmpty()).forEach(one -> replace(one, ""));
    }

    void removeLine(int position) {
        int end = source.text.indexOf('\n', position);
        edits.add(new Edit(source.text.lastIndexOf('\n', position - 1) + 1, end < 0 ? source.text.length() : end, ""));
    }

    /** It can stand in a string literal. */
    static String reason(Diagnostic<?> error) {
        String complaint = error.getMessage(Locale.ROOT);
        String words = complaint.lines().limit(2).map(String::strip).reduce((one, two) -> one + ", " + two).orElse("");
        String plain = words.replaceAll("[^\\w .,:<>()\\[\\]]", "").replaceAll(" +", " ");
        return "code that does not compile (" + plain + ")";
    }

    final void replace(Part part, String text) {
        edits.add(new Edit(part.start(), part.end(), text));
    }

    /** Whether anything changed. Of edits that overlap, the outermost is made. Lines keep their numbers. */
    final boolean apply() {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(edit -> -edit.end()));
        var mended = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start() >= done) {
                mended.append(source.text, done, edit.start()).append(edit.text());
                mended.append(source.text.substring(edit.start(), edit.end()).replaceAll("[^\n]+", ""));
                done = edit.end();
            }
        }
        String before = source.text;
        source.text = mended.append(before, done, before.length()).toString();
        return !source.text.equals(before);
    }
}
