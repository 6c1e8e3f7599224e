package satsy;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;

/**
 * Values as words on a line. A plain value is null, a Boolean, a BigInteger, a Double, a String, a
 * List, or one of the two records here.
 */
final class Wire {
    private static final HexFormat HEX = HexFormat.of();

    record Members(List<?> items) {}

    /** Keys and values in turn. */
    record Entries(List<?> parts) {}

    private Wire() {}

    static Object decode(String line) {
        return read(Arrays.asList(line.split(" ")).iterator());
    }

    private static Object read(Iterator<String> words) {
        String word = words.next();
        String rest = word.substring(1);
        return switch (word.charAt(0)) {
            case 'T', 'F' -> word.equals("T");
            case 'i' -> new BigInteger(rest);
            case 'f' -> Double.longBitsToDouble(Long.parseUnsignedLong(rest, 16));
            case 's' -> new String(HEX.parseHex(rest), StandardCharsets.UTF_8);
            case 'b' -> unsigned(HEX.parseHex(rest));
            case 'l', 't' -> read(words, Integer.parseInt(rest));
            case 'e' -> new Members(read(words, Integer.parseInt(rest)));
            case 'm' -> new Entries(read(words, 2 * Integer.parseInt(rest)));
            default -> null;
        };
    }

    private static List<Object> read(Iterator<String> words, int count) {
        var parts = new ArrayList<Object>(count);
        while (parts.size() < count) {
            parts.add(read(words));
        }
        return parts;
    }

    private static List<BigInteger> unsigned(byte[] bytes) {
        var numbers = new ArrayList<BigInteger>(bytes.length);
        for (byte one : bytes) {
            numbers.add(BigInteger.valueOf(Byte.toUnsignedInt(one)));
        }
        return numbers;
    }

    static String encode(Object value) {
        var line = new StringBuilder();
        write(value, line);
        return line.toString();
    }

    static void write(Object value, StringBuilder line) {
        if (value instanceof Boolean truth) {
            line.append(truth ? 'T' : 'F');
        } else if (value instanceof BigInteger number) {
            line.append('i').append(number);
        } else if (value instanceof Double number) {
            line.append('f').append(HEX.toHexDigits(Double.doubleToRawLongBits(number)));
        } else if (value instanceof String text) {
            HEX.formatHex(line.append('s'), text.getBytes(StandardCharsets.UTF_8));
        } else if (value instanceof List<?> items) {
            writeAll(items, line.append('l').append(items.size()));
        } else if (value instanceof Members set) {
            writeAll(set.items(), line.append('e').append(set.items().size()));
        } else if (value instanceof Entries map) {
            writeAll(map.parts(), line.append('m').append(map.parts().size() / 2));
        } else {
            line.append('n');
        }
    }

    private static void writeAll(List<?> parts, StringBuilder line) {
        for (Object part : parts) {
            write(part, line.append(' '));
        }
    }
}
