package satsy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.SimpleJavaFileObject;

/** A source file in memory, where it can be mended. What it says of names is only a good guess. */
final class Source extends SimpleJavaFileObject {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
    private static final Pattern DECLARATION = Pattern.compile("\\b(?:class|interface|enum|record)\\s+([\\p{L}\\w$]+)");
    private static final Pattern NAME = Pattern.compile("([\\p{L}\\w$]+)");

    /** Relative to the folder of all sources. */
    final String path;
    String text;

    Source(Path top, Path file) throws IOException {
        super(file.toUri(), Kind.SOURCE);
        path = top.relativize(file).toString();
        text = Files.readString(file);
    }

    Source(Source original, String text) {
        super(original.toUri(), Kind.SOURCE);
        path = original.path;
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** A public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.contains("-") && kind == Kind.SOURCE;
    }

    String folder() {
        return String.valueOf(Path.of(path).getParent());
    }

    String packageName() {
        Matcher declared = PACKAGE.matcher(text);
        return declared.find() ? declared.group(1) : "";
    }

    /** The simple names of its classes, nested ones too. */
    Set<String> declared() {
        return found(DECLARATION);
    }

    Set<String> mentioned() {
        return found(NAME);
    }

    private Set<String> found(Pattern pattern) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }
}
