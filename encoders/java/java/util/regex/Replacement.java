package java.util.regex;

import satsy.Failures;

/** Reads a replacement text once, putting the groups of a match where it refers to them. */
final class Replacement {
    private final String template;
    private final Matcher match;
    private int position;

    Replacement(String template, Matcher match) {
        this.template = template;
        this.match = match;
    }

    String expand() {
        String result = "";
        while (position < template.length()) {
            char unit = take();
            if (unit == '$') {
                String group = referredGroup();
                result += group == null ? "" : group;
            } else {
                result += unit == '\\' ? take() : unit;
            }
        }
        return result;
    }

    private char take() {
        if (position == template.length()) {
            throw Failures.argument();
        }
        return template.charAt(position++);
    }

    private String referredGroup() {
        char first = take();
        if (first == '{') {
            String name = "";
            for (char unit = take(); unit != '}'; unit = take()) {
                name += unit;
            }
            return match.group(name);
        }
        if (first < '0' || first > '9') {
            throw Failures.argument();
        }
        // Further digits belong to the number only while it still names a group.
        int group = first - '0';
        for (; position < template.length(); position++) {
            int digit = template.charAt(position) - '0';
            if (digit < 0 || digit > 9 || 10 * group + digit > match.groupCount()) {
                break;
            }
            group = 10 * group + digit;
        }
        return match.group(group);
    }
}
