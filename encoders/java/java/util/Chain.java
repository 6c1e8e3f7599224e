package java.util;

/** A ring of links, closed by one that holds no item: the storage of LinkedList and ArrayDeque. */
final class Chain<E> {
    final Link<E> end = new Link<E>();
    int size;

    Chain() {
        end.next = end;
        end.previous = end;
    }

    void insertBefore(Link<E> next, E item) {
        Link<E> link = new Link<E>();
        link.item = item;
        link.next = next;
        link.previous = next.previous;
        next.previous.next = link;
        next.previous = link;
        size++;
    }

    E remove(Link<E> link) {
        link.previous.next = link.next;
        link.next.previous = link.previous;
        size--;
        return link.item;
    }

    void clear() {
        end.next = end;
        end.previous = end;
        size = 0;
    }

    /** The link at a position, which is {@code end} at the size. */
    Link<E> at(int position) {
        Link<E> link = end;
        if (position < size / 2) {
            for (int i = -1; i < position; i++) {
                link = link.next;
            }
        } else {
            for (int i = size; i > position; i--) {
                link = link.previous;
            }
        }
        return link;
    }

    /** The first or last link that holds the item, or {@code end}. */
    Link<E> find(Object item, boolean isForward) {
        Link<E> link = end;
        do {
            link = isForward ? link.next : link.previous;
        } while (link != end && !(item == null ? link.item == null : item.equals(link.item)));
        return link;
    }

    Chain<E> copy() {
        Chain<E> copy = new Chain<E>();
        for (Link<E> link = end.next; link != end; link = link.next) {
            copy.insertBefore(copy.end, link.item);
        }
        return copy;
    }

    static final class Link<E> {
        E item;
        Link<E> previous;
        Link<E> next;
    }
}
