// AssertJ's assertions on arrays of primitives, whose arguments are widened to the type of the items.
package org.assertj.core.api;

public class BooleanArrayAssert extends SequenceAssert<BooleanArrayAssert, boolean[]> {
    BooleanArrayAssert(boolean[] actual) { super(actual); }

    public BooleanArrayAssert containsExactly(boolean... values) { return exactly(values); }
    public BooleanArrayAssert containsExactlyInAnyOrder(boolean... values) { return inAnyOrder(values); }
    public BooleanArrayAssert containsOnly(boolean... values) { return only(values); }
    public BooleanArrayAssert contains(boolean... values) { return including(values); }
}

public class CharArrayAssert extends SequenceAssert<CharArrayAssert, char[]> {
    CharArrayAssert(char[] actual) { super(actual); }

    public CharArrayAssert containsExactly(char... values) { return exactly(values); }
    public CharArrayAssert containsExactlyInAnyOrder(char... values) { return inAnyOrder(values); }
    public CharArrayAssert containsOnly(char... values) { return only(values); }
    public CharArrayAssert contains(char... values) { return including(values); }
    public CharArrayAssert doesNotContain(char... values) { return excluding(values); }
    public CharArrayAssert startsWith(char... values) { return starting(values); }
    public CharArrayAssert endsWith(char... values) { return ending(values); }
    public CharArrayAssert containsSequence(char... values) { return running(values); }
}

public class ByteArrayAssert extends SequenceAssert<ByteArrayAssert, byte[]> {
    ByteArrayAssert(byte[] actual) { super(actual); }

    public ByteArrayAssert containsExactly(byte... values) { return exactly(values); }
    public ByteArrayAssert containsExactly(int... values) { return exactly(java.util.Arrays.stream(values).mapToObj(value -> (byte) value).toList()); }
    public ByteArrayAssert containsExactlyInAnyOrder(byte... values) { return inAnyOrder(values); }
    public ByteArrayAssert containsOnly(byte... values) { return only(values); }
    public ByteArrayAssert contains(byte... values) { return including(values); }
}

public class ShortArrayAssert extends SequenceAssert<ShortArrayAssert, short[]> {
    ShortArrayAssert(short[] actual) { super(actual); }

    public ShortArrayAssert containsExactly(short... values) { return exactly(values); }
    public ShortArrayAssert containsExactlyInAnyOrder(short... values) { return inAnyOrder(values); }
    public ShortArrayAssert containsOnly(short... values) { return only(values); }
    public ShortArrayAssert contains(short... values) { return including(values); }
}

public class IntArrayAssert extends SequenceAssert<IntArrayAssert, int[]> {
    IntArrayAssert(int[] actual) { super(actual); }

    public IntArrayAssert containsExactly(int... values) { return exactly(values); }
    public IntArrayAssert containsExactlyInAnyOrder(int... values) { return inAnyOrder(values); }
    public IntArrayAssert containsOnly(int... values) { return only(values); }
    public IntArrayAssert contains(int... values) { return including(values); }
    public IntArrayAssert doesNotContain(int... values) { return excluding(values); }
    public IntArrayAssert startsWith(int... values) { return starting(values); }
    public IntArrayAssert endsWith(int... values) { return ending(values); }
    public IntArrayAssert containsSequence(int... values) { return running(values); }
}

public class LongArrayAssert extends SequenceAssert<LongArrayAssert, long[]> {
    LongArrayAssert(long[] actual) { super(actual); }

    public LongArrayAssert containsExactly(long... values) { return exactly(values); }
    public LongArrayAssert containsExactlyInAnyOrder(long... values) { return inAnyOrder(values); }
    public LongArrayAssert containsOnly(long... values) { return only(values); }
    public LongArrayAssert contains(long... values) { return including(values); }
    public LongArrayAssert doesNotContain(long... values) { return excluding(values); }
    public LongArrayAssert startsWith(long... values) { return starting(values); }
    public LongArrayAssert endsWith(long... values) { return ending(values); }
    public LongArrayAssert containsSequence(long... values) { return running(values); }
}

public class FloatArrayAssert extends SequenceAssert<FloatArrayAssert, float[]> {
    FloatArrayAssert(float[] actual) { super(actual); }

    public FloatArrayAssert containsExactly(float... values) { return exactly(values); }
    public FloatArrayAssert containsExactlyInAnyOrder(float... values) { return inAnyOrder(values); }
    public FloatArrayAssert containsOnly(float... values) { return only(values); }
    public FloatArrayAssert contains(float... values) { return including(values); }
}

public class DoubleArrayAssert extends SequenceAssert<DoubleArrayAssert, double[]> {
    DoubleArrayAssert(double[] actual) { super(actual); }

    public DoubleArrayAssert containsExactly(double... values) { return exactly(values); }
    public DoubleArrayAssert containsExactlyInAnyOrder(double... values) { return inAnyOrder(values); }
    public DoubleArrayAssert containsOnly(double... values) { return only(values); }
    public DoubleArrayAssert contains(double... values) { return including(values); }
    public DoubleArrayAssert doesNotContain(double... values) { return excluding(values); }
    public DoubleArrayAssert startsWith(double... values) { return starting(values); }
    public DoubleArrayAssert endsWith(double... values) { return ending(values); }
    public DoubleArrayAssert containsSequence(double... values) { return running(values); }
}
