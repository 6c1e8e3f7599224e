package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import satsy.Failures;
import satsy.Native;

@SuppressWarnings("serial")
public class BitSet implements Cloneable, Serializable {
    /** May end in zeros. How many cannot be observed, as {@code size} is not modelled. */
    private long[] words = new long[1];

    public BitSet() {}

    public BitSet(int capacity) {
        if (capacity < 0) {
            throw new NegativeArraySizeException(Native.UNKNOWN_MESSAGE);
        }
    }

    public static BitSet valueOf(long[] words) {
        BitSet bits = new BitSet();
        bits.words = words.clone();
        return bits;
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[(bytes.length + 7) / 8];
        for (int i = 0; i < bytes.length; i++) {
            words[i / 8] |= (bytes[i] & 255L) << (8 * i);
        }
        return valueOf(words);
    }

    public static native BitSet valueOf(java.nio.ByteBuffer bytes);

    private long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    private void setWord(int index, long word) {
        if (index >= words.length) {
            if (word == 0) {
                return;
            }
            words = Arrays.copyOf(words, Math.max(index + 1, 2 * words.length));
        }
        words[index] = word;
    }

    private static void check(int from, int to) {
        if (from < 0 | from > to) {
            throw Failures.index();
        }
    }

    public boolean get(int index) {
        check(index, index);
        return (word(index / 64) >>> index & 1) != 0;
    }

    public BitSet get(int from, int to) {
        check(from, to);
        BitSet part = new BitSet();
        for (int i = nextSetBit(from); i >= 0 && i < to; i = nextSetBit(i + 1)) {
            part.set(i - from);
        }
        return part;
    }

    public void set(int index) {
        check(index, index);
        setWord(index / 64, word(index / 64) | 1L << index);
    }

    public void clear(int index) {
        check(index, index);
        setWord(index / 64, word(index / 64) & ~(1L << index));
    }

    public void flip(int index) {
        check(index, index);
        setWord(index / 64, word(index / 64) ^ 1L << index);
    }

    public void set(int index, boolean value) {
        if (value) {
            set(index);
        } else {
            clear(index);
        }
    }

    public void set(int from, int to) {
        change(from, to, false, true);
    }

    public void set(int from, int to, boolean value) {
        change(from, to, false, value);
    }

    public void clear(int from, int to) {
        check(from, to);
        change(from, Math.max(from, Math.min(to, length())), false, false);
    }

    public void flip(int from, int to) {
        change(from, to, true, true);
    }

    /** Keeps or clears the bits of a range, and then may flip them. */
    private void change(int from, int to, boolean keeps, boolean flips) {
        check(from, to);
        for (int index = from / 64; 64L * index < to; index++) {
            long mask = (index == from / 64 ? -1L << from : -1L) & (index == to / 64 ? ~(-1L << to)
                    : -1L);
            long kept = keeps ? word(index) : word(index) & ~mask;
            setWord(index, flips ? kept ^ mask : kept);
        }
    }

    public void clear() {
        words = new long[1];
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        return next(from, -1);
    }

    private int next(int from, long flip) {
        check(from, from);
        int index = from / 64;
        long found = (word(index) ^ flip) & -1L << from;
        while (found == 0 && index < words.length) {
            found = word(++index) ^ flip;
        }
        return found == 0 ? -1 : 64 * index + Long.numberOfTrailingZeros(found);
    }

    public int previousSetBit(int from) {
        return previous(Math.min(from, 64 * words.length), 0);
    }

    public int previousClearBit(int from) {
        return previous(from, -1);
    }

    private int previous(int from, long flip) {
        check(0, from < 0 ? from + 1 : 0);
        int index = from / 64;
        long found = from < 0 ? 0 : (word(index) ^ flip) & -1L >>> ~from;
        while (found == 0 && index > 0) {
            found = word(--index) ^ flip;
        }
        return found == 0 ? -1 : 64 * index + 63 - Long.numberOfLeadingZeros(found);
    }

    public int length() {
        return previous(64 * words.length, 0) + 1;
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public boolean intersects(BitSet other) {
        BitSet shared = valueOf(words);
        shared.and(other);
        return !shared.isEmpty();
    }

    public void and(BitSet other) {
        combine(other, (own, theirs) -> own & theirs);
    }

    public void or(BitSet other) {
        combine(other, (own, theirs) -> own | theirs);
    }

    public void xor(BitSet other) {
        combine(other, (own, theirs) -> own ^ theirs);
    }

    public void andNot(BitSet other) {
        combine(other, (own, theirs) -> own & ~theirs);
    }

    private void combine(BitSet other, LongBinaryOperator operation) {
        for (int i = Math.max(words.length, other.words.length) - 1; i >= 0; i--) {
            setWord(i, operation.applyAsLong(word(i), other.word(i)));
        }
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, (length() + 63) / 64);
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) / 8];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / 8] >>> (8 * i));
        }
        return bytes;
    }

    public IntStream stream() {
        return IntStream.iterate(
                nextSetBit(0), index -> index >= 0, index -> nextSetBit(index + 1));
    }

    public boolean equals(Object other) {
        return other instanceof BitSet
                && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) {
            hash ^= words[i] * (i + 1);
        }
        return Long.hashCode(hash);
    }

    public Object clone() {
        BitSet copy = Native.shallowCopy(this);
        copy.words = words.clone();
        return copy;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) {
            text.add(String.valueOf(i));
        }
        return text.toString();
    }
}
