package oracle;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The call on one Javadoc line, which is almost Java: arrays are written {@code [1, 2]},
 * {@code *} is any value, and a bare null or number relies on the reader to know which overload
 * the comment documents.
 *
 * @param documented the method under the comment, or null if that is not the one called
 */
record Example(Class<?> owner, String name, List<String> arguments, Method documented) {
    private static final Pattern TOKEN =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|.");

    /** Splits at the commas that are outside all quotes and brackets. */
    static List<String> split(String list) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (Matcher token = TOKEN.matcher(list); token.find(); ) {
            if ("([{".contains(token.group())) {
                depth++;
            } else if (")]}".contains(token.group())) {
                depth--;
            } else if (depth == 0 && token.group().equals(",")) {
                parts.add(list.substring(start, token.start()).strip());
                start = token.end();
            }
        }
        if (!list.isBlank()) {
            parts.add(list.substring(start).strip());
        }
        return parts;
    }

    /** The arguments in Java, as written or else each cast to the documented parameter's type. */
    String argumentsInJava(boolean cast) {
        StringJoiner java = new StringJoiner(", ");
        for (int i = 0; i < arguments.size(); i++) {
            java.add(inJava(arguments.get(i), expectedType(i), cast));
        }
        return java.toString();
    }

    private Class<?> expectedType(int position) {
        if (documented == null) {
            return Object.class;
        }
        Class<?>[] types = documented.getParameterTypes();
        int last = types.length - 1;
        if (!documented.isVarArgs() || position < last) {
            return position <= last ? types[position] : Object.class;
        }
        boolean wholeArray = arguments.size() == types.length
                && arguments.get(last).matches("null|\\[.*|new .*\\[.*");
        return wholeArray ? types[last] : types[last].getComponentType();
    }

    private static String inJava(String argument, Class<?> expected, boolean cast) {
        if (argument.equals("*")) {
            return anyValue(expected);
        }
        if (!argument.startsWith("[") || !argument.endsWith("]")) {
            return cast ? "(" + expected.getCanonicalName() + ") (" + argument + ")" : argument;
        }
        Class<?> item = expected.isArray() ? expected.getComponentType() : Object.class;
        StringJoiner array = new StringJoiner(", ", "new " + item.getCanonicalName() + "[] {", "}");
        for (String part : split(argument.substring(1, argument.length() - 1))) {
            array.add(inJava(part, item, cast));
        }
        return array.toString();
    }

    private static String anyValue(Class<?> type) {
        if (type.isArray()) {
            return inJava("[*]", type, false);
        }
        return switch (type.getName()) {
            case "boolean" -> "true";
            case "char" -> "'a'";
            default -> type.isPrimitive() ? "(" + type + ") 2" : "\"ab\"";
        };
    }
}
