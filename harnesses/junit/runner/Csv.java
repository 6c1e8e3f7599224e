package satsy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads one line of a {@code @CsvSource}. */
final class Csv {
    private final CsvSource source;
    private final String delimiter;
    private final String line;
    private int position;

    private Csv(CsvSource source, String line) {
        this.source = source;
        this.line = line;
        String given = source.delimiter() == 0 ? source.delimiterString() : String.valueOf(source.delimiter());
        delimiter = given.isEmpty() ? "," : given;
    }

    static List<Object[]> rows(CsvSource source) {
        List<String> lines = source.textBlock().isEmpty()
                ? Arrays.asList(source.value())
                : source.textBlock().lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();
        return lines.stream()
                .skip(source.useHeadersInDisplayName() ? 1 : 0)
                .map(line -> new Csv(source, line).cells())
                .toList();
    }

    private Object[] cells() {
        var cells = new ArrayList<String>();
        for (; position <= line.length(); position += delimiter.length()) {
            String cell = cell();
            cells.add(Arrays.asList(source.nullValues()).contains(cell) ? null : cell);
        }
        return cells.toArray();
    }

    private String cell() {
        int end = nextDelimiter();
        String bare = line.substring(position, end);
        bare = source.ignoreLeadingAndTrailingWhitespace() ? bare.trim() : bare;
        if (bare.indexOf(source.quoteCharacter()) == 0) {
            return quoted();
        }
        position = end;
        return bare.isEmpty() ? null : bare;
    }

    /** A quote within it is doubled. */
    private String quoted() {
        char quote = source.quoteCharacter();
        var text = new StringBuilder();
        position = line.indexOf(quote, position);
        do {
            int end = line.indexOf(quote, position + 1);
            if (end < 0) {
                throw new Unbuilt("a row with a quote that is not closed");
            }
            text.append(line, position, end);
            position = end + 1;
        } while (position < line.length() && line.charAt(position) == quote);
        if (!line.substring(position, nextDelimiter()).isBlank()) {
            throw new Unbuilt("a row with text after a closing quote");
        }
        position = nextDelimiter();
        return text.length() == 1 ? source.emptyValue() : text.substring(1);
    }

    private int nextDelimiter() {
        int found = line.indexOf(delimiter, position);
        return found < 0 ? line.length() : found;
    }
}
