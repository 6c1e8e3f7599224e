package java.nio;

import java.util.Objects;
import satsy.Failures;
import satsy.Native;

/** A writable buffer over the whole of an array. */
public abstract class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;
    private boolean bigEndian = true;

    private ByteBuffer(byte[] bytes) {
        super(bytes.length);
        this.bytes = bytes;
    }

    private static final class OnHeap extends ByteBuffer {
        OnHeap(byte[] bytes) {
            super(bytes);
        }
    }

    public static ByteBuffer allocate(int capacity) {
        if (capacity < 0) {
            throw Failures.argument();
        }
        return wrap(new byte[capacity]);
    }

    public static ByteBuffer wrap(byte[] bytes) {
        return new OnHeap(bytes);
    }

    public static ByteBuffer wrap(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        return wrap(bytes).position(offset).limit(offset + count);
    }

    public final byte[] array() {
        return bytes;
    }

    public final ByteOrder order() {
        return bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    public final ByteBuffer order(ByteOrder order) {
        bigEndian = order == ByteOrder.BIG_ENDIAN;
        return this;
    }

    public ByteBuffer position(int position) {
        super.position(position);
        return this;
    }

    public ByteBuffer limit(int limit) {
        super.limit(limit);
        return this;
    }

    public ByteBuffer clear() {
        super.clear();
        return this;
    }

    public ByteBuffer flip() {
        super.flip();
        return this;
    }

    public ByteBuffer rewind() {
        super.rewind();
        return this;
    }

    /** Moves past bytes that are about to be read, and gives their index. */
    private int take(int count) {
        if (count > remaining()) {
            throw new BufferUnderflowException();
        }
        position += count;
        return position - count;
    }

    /** Moves past bytes that are about to be written, and gives their index. */
    private int reserve(int count) {
        if (count > remaining()) {
            throw new BufferOverflowException();
        }
        return take(count);
    }

    private long read(int index, int width) {
        Objects.checkFromIndexSize(index, width, limit);
        long value = 0;
        for (int i = 0; i < width; i++) {
            value |= (bytes[index + i] & 0xffL) << shiftOf(i, width);
        }
        return value;
    }

    private ByteBuffer write(int index, int width, long value) {
        Objects.checkFromIndexSize(index, width, limit);
        for (int i = 0; i < width; i++) {
            bytes[index + i] = (byte) (value >> shiftOf(i, width));
        }
        return this;
    }

    private int shiftOf(int place, int width) {
        return Byte.SIZE * (bigEndian ? width - 1 - place : place);
    }

    public ByteBuffer get(byte[] target) {
        return get(target, 0, target.length);
    }

    public ByteBuffer get(byte[] target, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, target.length);
        Native.arrayCopy(bytes, take(count), target, offset, count);
        return this;
    }

    public final ByteBuffer put(byte[] source) {
        return put(source, 0, source.length);
    }

    public ByteBuffer put(byte[] source, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, source.length);
        Native.arrayCopy(source, offset, bytes, reserve(count), count);
        return this;
    }

    public native ByteBuffer put(ByteBuffer source);

    public native ByteBuffer put(int index, byte[] source);

    public byte get() {
        return get(take(Byte.BYTES));
    }

    public byte get(int index) {
        return (byte) read(index, Byte.BYTES);
    }

    public ByteBuffer put(byte value) {
        return put(reserve(Byte.BYTES), value);
    }

    public ByteBuffer put(int index, byte value) {
        return write(index, Byte.BYTES, value);
    }

    public char getChar() {
        return getChar(take(Character.BYTES));
    }

    public char getChar(int index) {
        return (char) read(index, Character.BYTES);
    }

    public ByteBuffer putChar(char value) {
        return putChar(reserve(Character.BYTES), value);
    }

    public ByteBuffer putChar(int index, char value) {
        return write(index, Character.BYTES, value);
    }

    public short getShort() {
        return getShort(take(Short.BYTES));
    }

    public short getShort(int index) {
        return (short) read(index, Short.BYTES);
    }

    public ByteBuffer putShort(short value) {
        return putShort(reserve(Short.BYTES), value);
    }

    public ByteBuffer putShort(int index, short value) {
        return write(index, Short.BYTES, value);
    }

    public int getInt() {
        return getInt(take(Integer.BYTES));
    }

    public int getInt(int index) {
        return (int) read(index, Integer.BYTES);
    }

    public ByteBuffer putInt(int value) {
        return putInt(reserve(Integer.BYTES), value);
    }

    public ByteBuffer putInt(int index, int value) {
        return write(index, Integer.BYTES, value);
    }

    public long getLong() {
        return getLong(take(Long.BYTES));
    }

    public long getLong(int index) {
        return read(index, Long.BYTES);
    }

    public ByteBuffer putLong(long value) {
        return putLong(reserve(Long.BYTES), value);
    }

    public ByteBuffer putLong(int index, long value) {
        return write(index, Long.BYTES, value);
    }

    public float getFloat() {
        return getFloat(take(Float.BYTES));
    }

    public float getFloat(int index) {
        return Float.intBitsToFloat((int) read(index, Float.BYTES));
    }

    public ByteBuffer putFloat(float value) {
        return putFloat(reserve(Float.BYTES), value);
    }

    public ByteBuffer putFloat(int index, float value) {
        return write(index, Float.BYTES, Float.floatToRawIntBits(value));
    }

    public double getDouble() {
        return getDouble(take(Double.BYTES));
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(read(index, Double.BYTES));
    }

    public ByteBuffer putDouble(double value) {
        return putDouble(reserve(Double.BYTES), value);
    }

    public ByteBuffer putDouble(int index, double value) {
        return write(index, Double.BYTES, Double.doubleToRawLongBits(value));
    }

    public native int compareTo(ByteBuffer other);

    public native boolean equals(Object other);

    public native int hashCode();

    public native String toString();
}
