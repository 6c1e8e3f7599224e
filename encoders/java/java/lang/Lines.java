package java.lang;

import java.util.ArrayList;
import java.util.List;
import satsy.Native;

/** Lines of text and their indentation. */
final class Lines {
    private Lines() {}

    static List<String> of(String text) {
        List<String> lines = new ArrayList<String>();
        String rest = text.replace("\r\n", "\n").replace('\r', '\n');
        while (!rest.isEmpty()) {
            int end = rest.indexOf("\n");
            lines.add(end < 0 ? rest : rest.substring(0, end));
            rest = end < 0 ? "" : rest.substring(end + 1);
        }
        return lines;
    }

    /** How many units of white space the text starts with. */
    static int indentation(String text) {
        int count = 0;
        while (count < Native.length(text) && Character.isWhitespace(Native.unitAt(text, count))) {
            count++;
        }
        return count;
    }

    static String indent(String text, int spaces) {
        String result = "";
        for (String line : of(text)) {
            int removed = -Math.max(Math.min(spaces, 0), -indentation(line));
            result += " ".repeat(Math.max(spaces, 0)) + line.substring(removed) + "\n";
        }
        return result;
    }

    static String stripIndent(String text) {
        List<String> lines = of(text);
        if (text.isEmpty() || text.endsWith("\n") || text.endsWith("\r")) {
            lines.add("");
        }
        // The last line counts even when it is blank: it is where a text block closes.
        int shared = indentation(lines.get(lines.size() - 1));
        for (String line : lines) {
            if (!line.isBlank()) {
                shared = Math.min(shared, indentation(line));
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            lines.set(i, line.isBlank() ? "" : line.substring(shared).stripTrailing());
        }
        return String.join("\n", lines);
    }
}
