package java.lang;

import java.util.stream.IntStream;

public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    String toString();

    default boolean isEmpty() {
        return length() == 0;
    }

    default IntStream chars() {
        return Texts.copyOf(this, 0, length()).chars();
    }

    default IntStream codePoints() {
        return Texts.copyOf(this, 0, length()).codePoints();
    }

    static int compare(CharSequence left, CharSequence right) {
        String text = Texts.copyOf(left, 0, left.length());
        return text.compareTo(Texts.copyOf(right, 0, right.length()));
    }
}
