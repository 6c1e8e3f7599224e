package satsy;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/** Arguments that stand for a file: a stream in memory, or else a file in the worker's own folder. */
final class Contents {
    private Contents() {}

    static Object of(Class<?> type, int position, String text) {
        if (type == Scanner.class) {
            return new Scanner(text);
        } else if (Reader.class.isAssignableFrom(type)) {
            return new BufferedReader(new StringReader(text));
        } else if (type == InputStream.class) {
            return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        }
        Path path = written(Path.of("argument" + position + ".txt"), text);
        return type == Path.class ? path : type == File.class ? path.toFile() : path.toString();
    }

    private static Path written(Path path, String text) {
        try {
            return Files.writeString(path, text);
        } catch (IOException failure) {
            throw new Reply.Early(Reply.unsupported("a file that cannot be written"));
        }
    }
}
