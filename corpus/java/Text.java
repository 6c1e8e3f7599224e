import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Words, names and small encodings. */
public final class Text {
    private Text() { }

    /** Counts the words that white space separates. */
    public static int wordCount(String text) {
        return words(text).size();
    }

    /** Gives the first of the longest words. */
    public static String longestWord(String text) {
        String longest = "";
        for (String word : words(text)) {
            if (word.length() > longest.length()) {
                longest = word;
            }
        }
        return longest;
    }

    /** Counts how often each word occurs, ignoring case. */
    public static Map<String, Integer> wordFrequencies(String text) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (String word : words(text)) {
            counts.merge(word.toLowerCase(Locale.ROOT), 1, Integer::sum);
        }
        return counts;
    }

    /** Joins the first letters of the words into an upper-case acronym. */
    public static String acronym(String phrase) {
        return words(phrase).stream()
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    /** Turns a title into lower-case words joined by hyphens, as in a web address. */
    public static String slug(String title) {
        String spaced = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ");
        return spaced.trim().replace(" ", "-");
    }

    /** Turns a camelCase name into snake_case. */
    public static String camelToSnake(String name) {
        return name.replaceAll("([a-z0-9])([A-Z])", "$1_$2").toLowerCase(Locale.ROOT);
    }

    /** Turns a snake_case name into camelCase. */
    public static String snakeToCamel(String name) {
        StringBuilder camel = new StringBuilder();
        boolean startsWord = false;
        for (char letter : name.toCharArray()) {
            if (letter != '_') {
                camel.append(startsWord ? Character.toUpperCase(letter) : letter);
            }
            startsWord = letter == '_';
        }
        return camel.toString();
    }

    /** Puts the last name first, followed by a comma and the other names. */
    public static String lastNameFirst(String fullName) {
        int space = fullName.lastIndexOf(' ');
        if (space < 0) {
            return fullName;
        }
        return fullName.substring(space + 1) + ", " + fullName.substring(0, space);
    }

    /** Counts the vowels a, e, i, o and u in either case. */
    public static long vowelCount(String text) {
        return text.chars().filter(letter -> "aeiouAEIOU".indexOf(letter) >= 0).count();
    }

    /** Moves each English letter along the alphabet, as the Caesar cipher does. */
    public static String caesarCipher(String text, int shift) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            char first = Character.isUpperCase(letters[i]) ? 'A' : 'a';
            if (letters[i] >= first && letters[i] < first + 26) {
                letters[i] = (char) (first + Math.floorMod(letters[i] - first + shift % 26, 26));
            }
        }
        return new String(letters);
    }

    /** Writes each run of one character as that character and the length of the run. */
    public static String runLengthEncode(String text) {
        StringBuilder encoded = new StringBuilder();
        int start = 0;
        for (int end = 1; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) != text.charAt(start)) {
                encoded.append(text.charAt(start)).append(end - start);
                start = end;
            }
        }
        return encoded.toString();
    }

    /** Removes the HTML tags and keeps the text between them. */
    public static String withoutTags(String html) {
        return html.replaceAll("<[^>]*>", "");
    }

    private static List<String> words(String text) {
        return text.isBlank() ? List.of() : Arrays.asList(text.strip().split("\\s+"));
    }
}
