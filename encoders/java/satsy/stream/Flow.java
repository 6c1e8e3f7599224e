package satsy.stream;

/**
 * The items of a stream, pulled one at a time, so that the stages interleave as they do in the JVM
 * and an endless stream can be cut short.
 */
public abstract class Flow<T> {
    /** Valid after {@code advance} has said that there is one. */
    T item;
    /** The items are known to be in natural order, so the JVM does not sort them again. */
    boolean isSorted;

    /** Called once, before the first item is asked for, even if none will be. */
    void begin() {}

    abstract boolean advance();

    /** Called when no more items will be asked for, although there may be some. */
    void leave() {}

    /** How many items there will be, if the JVM knows that without running any stage; or -1. */
    long size() {
        return -1;
    }

    final boolean give(T next) {
        item = next;
        return true;
    }

    /** Ends this flow before its source has ended. */
    final boolean stop() {
        leave();
        return false;
    }
}
