package satsy.stream;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** Goes through a stream, running its stages no sooner than it must. */
class FlowCursor<T> implements Iterator<T> {
    private final Flow<T> flow;
    private boolean hasBegun;
    private boolean isReady;
    private boolean hasItem;

    FlowCursor(Flow<T> flow) {
        this.flow = flow;
    }

    public boolean hasNext() {
        if (!hasBegun) {
            flow.begin();
        }
        hasBegun = true;
        if (!isReady) {
            hasItem = flow.advance();
        }
        isReady = true;
        return hasItem;
    }

    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        isReady = false;
        return flow.item;
    }
}
