import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the well-formed JSON, without spaces between tokens, that the benchmark writes. */
final class Json {
    private final String text;
    private int position;

    Json(String text) {
        this.text = text;
    }

    Object value() {
        if (eat('"')) {
            return string();
        }
        if (eat('[')) {
            return list();
        }
        return eat('{') ? map() : word();
    }

    private boolean eat(char token) {
        boolean found = text.charAt(position) == token;
        position += found ? 1 : 0;
        return found;
    }

    private List<Object> list() {
        List<Object> items = new ArrayList<>();
        while (!eat(']')) {
            items.add(value());
            eat(',');
        }
        return items;
    }

    private Map<Object, Object> map() {
        Map<Object, Object> fields = new HashMap<>();
        while (!eat('}')) {
            Object key = value();
            eat(':');
            fields.put(key, value());
            eat(',');
        }
        return fields;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        while (!eat('"')) {
            string.append(eat('\\') ? escape() : text.charAt(position++));
        }
        return string.toString();
    }

    private char escape() {
        if (eat('u')) {
            position += 4;
            return (char) Integer.parseInt(text, position - 4, position, 16);
        }
        return "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(position++)));
    }

    private Object word() {
        int start = position;
        while (",]}".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        String word = text.substring(start, position);
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> word.matches("-?\\d+") ? (Object) Long.valueOf(word) : Double.valueOf(word);
        };
    }
}
