package java.nio;

import satsy.Failures;

public abstract class Buffer {
    private final int capacity;
    int position;
    int limit;

    Buffer(int capacity) {
        this.capacity = capacity;
        limit = capacity;
    }

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public Buffer position(int position) {
        if (position < 0 | position > limit) {
            throw Failures.argument();
        }
        this.position = position;
        return this;
    }

    public final int limit() {
        return limit;
    }

    public Buffer limit(int limit) {
        if (limit < 0 | limit > capacity) {
            throw Failures.argument();
        }
        this.limit = limit;
        position = Math.min(position, limit);
        return this;
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }

    public Buffer clear() {
        return limit(capacity).rewind();
    }

    public Buffer flip() {
        return limit(position).rewind();
    }

    public Buffer rewind() {
        return position(0);
    }
}
