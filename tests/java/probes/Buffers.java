package probes;

import java.nio.Buffer;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** ByteBuffer and its positions. */
public class Buffers {
    private static ByteBuffer ordered(Dice dice, ByteBuffer buffer) {
        return buffer.order(dice.flip() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    private static String describe(ByteBuffer buffer) {
        return Transcript.values(
                buffer.array(), buffer.position(), buffer.limit(), buffer.capacity(),
                buffer.remaining(), buffer.hasRemaining(), buffer.order().toString());
    }

    public static String positions(int seed) {
        Dice dice = new Dice(seed);
        byte[] bytes = Samples.bytes(dice, 8);
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        return Transcript.of(
                () -> describe(ByteBuffer.allocate(dice.between(-1, 2))),
                () -> describe(ByteBuffer.wrap(bytes, dice.between(-1, 3), dice.between(-1, 3))),
                () -> describe(buffer.position(Samples.index(dice, bytes.length))),
                () -> describe(buffer.limit(Samples.index(dice, bytes.length))),
                () -> describe(dice.flip() ? buffer.flip() : buffer.rewind()),
                () -> describe(buffer.put(Samples.bytes(dice, 3))),
                () -> describe(buffer.clear()),
                () -> describe(buffer.put(new byte[3], dice.between(-1, 2), dice.between(-1, 2))),
                () -> describe(buffer.get(bytes, dice.between(-1, 2), dice.between(-1, 3))),
                () -> describe(buffer.get(new byte[2])),
                () -> new BufferOverflowException(),
                () -> new BufferUnderflowException());
    }

    public static String anyBuffer(int seed) {
        Dice dice = new Dice(seed);
        Buffer buffer = ByteBuffer.allocate(9).position(dice.between(0, 9));
        return Transcript.values(
                buffer.flip().limit(), buffer.clear().limit(dice.between(4, 9)).remaining(),
                buffer.position(dice.between(0, 4)).remaining(), buffer.rewind().remaining());
    }

    public static String writing(int seed) {
        Dice dice = new Dice(seed);
        ByteBuffer buffer = ordered(dice, ByteBuffer.allocate(dice.between(4, 40)));
        long bits = dice.bits();
        return Transcript.after(
                buffer.array(),
                () -> buffer.put((byte) bits),
                () -> buffer.putChar((char) bits),
                () -> buffer.putShort((short) bits),
                () -> buffer.putInt((int) bits),
                () -> buffer.putLong(bits),
                () -> buffer.putFloat(seed / 8f),
                () -> buffer.putDouble(seed / 3.0),
                () -> buffer.put(dice.between(-1, 12), (byte) bits),
                () -> buffer.putChar(dice.between(-1, 12), (char) bits),
                () -> buffer.putShort(dice.between(-1, 12), (short) bits),
                () -> buffer.putInt(dice.between(-1, 12), (int) bits),
                () -> buffer.putLong(dice.between(-1, 12), bits),
                () -> buffer.putFloat(dice.between(-1, 12), seed / 8f),
                () -> buffer.putDouble(dice.between(-1, 12), seed / 3.0));
    }

    public static String reading(int seed) {
        Dice dice = new Dice(seed);
        ByteBuffer buffer = ordered(dice, ByteBuffer.wrap(Samples.bytes(dice, 50)));
        return Transcript.of(
                () -> buffer.get(),
                () -> buffer.getChar(),
                () -> buffer.getShort(),
                () -> buffer.getInt(),
                () -> buffer.getLong(),
                () -> Float.hashCode(buffer.getFloat()),
                () -> Double.hashCode(buffer.getDouble()),
                () -> buffer.get(dice.between(-1, 12)),
                () -> buffer.getChar(dice.between(-1, 12)),
                () -> buffer.getShort(dice.between(-1, 12)),
                () -> buffer.getInt(dice.between(-1, 12)),
                () -> buffer.getLong(dice.between(-1, 12)),
                () -> Float.hashCode(buffer.getFloat(dice.between(-1, 12))),
                () -> Double.hashCode(buffer.getDouble(dice.between(-1, 12))));
    }
}
