import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tests of whether text has a certain form. */
public final class Checks {
    private static final Pattern EMAIL = Pattern.compile("[\\w.+-]+@[\\w-]+(\\.[\\w-]+)+");

    private Checks() { }

    /** Tells whether text has the usual shape of an e-mail address. */
    public static boolean looksLikeEmail(String text) {
        return EMAIL.matcher(text).matches();
    }

    /** Tells whether text is a colour of three or six hexadecimal digits after a hash sign. */
    public static boolean isHexColour(String text) {
        return text.matches("#([0-9a-fA-F]{3}){1,2}");
    }

    /** Tells whether text is an IPv4 address: four numbers up to 255 with dots between them. */
    public static boolean isIpv4Address(String text) {
        String[] parts = text.split("\\.", -1);
        return parts.length == 4 && Arrays.stream(parts)
                .allMatch(part -> part.matches("\\d{1,3}") && Integer.parseInt(part) <= 255);
    }

    /** Tells whether the letters and digits read the same backwards, ignoring case. */
    public static boolean isPalindrome(String text) {
        String letters = lettersAndDigits(text);
        return letters.equals(new StringBuilder(letters).reverse().toString());
    }

    /** Tells whether two texts have the same letters and digits in any order, ignoring case. */
    public static boolean areAnagrams(String first, String second) {
        return Arrays.equals(lettersAndDigits(first).chars().sorted().toArray(),
                lettersAndDigits(second).chars().sorted().toArray());
    }

    /** Tells whether every round, square and curly bracket is closed in the right order. */
    public static boolean hasBalancedBrackets(String text) {
        Deque<Character> expected = new ArrayDeque<>();
        for (char symbol : text.toCharArray()) {
            switch (symbol) {
                case '(' -> expected.push(')');
                case '[' -> expected.push(']');
                case '{' -> expected.push('}');
                case ')', ']', '}' -> {
                    if (expected.isEmpty() || expected.pop() != symbol) {
                        return false;
                    }
                }
                default -> { }
            }
        }
        return expected.isEmpty();
    }

    /** Tells whether the digits of a card number pass the Luhn checksum. */
    public static boolean passesLuhnCheck(String digits) {
        int sum = 0;
        for (int place = 0; place < digits.length(); place++) {
            int digit = digits.charAt(digits.length() - 1 - place) - '0';
            if (digit < 0 || digit > 9) {
                return false;
            }
            int weighted = place % 2 == 0 ? digit : 2 * digit;
            sum += weighted / 10 + weighted % 10;
        }
        return !digits.isEmpty() && sum % 10 == 0;
    }

    private static String lettersAndDigits(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
