package probes;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedSet;
import java.util.TreeSet;

/** Double-ended queues and heaps. */
public class Queues {
    private static Deque<Integer> deque(Dice dice) {
        if (dice.flip()) {
            return new LinkedList<>(Script.numbers(dice, 6));
        }
        if (dice.flip()) {
            return new ArrayDeque<>(Script.numbers(dice, 6));
        }
        return dice.flip() ? new ArrayDeque<Integer>()
                : new ArrayDeque<Integer>(dice.between(-1, 3));
    }

    private static PriorityQueue<Integer> heap(Dice dice) {
        PriorityQueue<Integer> heap = dice.flip() ? new PriorityQueue<Integer>(Script.order(dice))
                : new PriorityQueue<Integer>(Script.numbers(dice, 12));
        heap.addAll(Script.numbers(dice, 12));
        return heap;
    }

    private static String onQueue(Dice dice, Queue<Integer> queue) {
        return Script.run(dice, queue,
                () -> queue.offer(Script.item(dice)),
                () -> queue.add(Script.item(dice)),
                () -> queue.poll(),
                () -> queue.remove(),
                () -> queue.peek(),
                () -> queue.element());
    }

    public static String dequesAsCollections(int seed) {
        Dice dice = new Dice(seed);
        return Script.onCollection(dice, deque(dice));
    }

    public static String dequesAsQueues(int seed) {
        Dice dice = new Dice(seed);
        return onQueue(dice, deque(dice));
    }

    public static String heapsAsCollections(int seed) {
        Dice dice = new Dice(seed);
        return Script.onCollection(dice, heap(dice));
    }

    public static String heapsAsQueues(int seed) {
        Dice dice = new Dice(seed);
        return onQueue(dice, heap(dice));
    }

    public static String bothEnds(int seed) {
        Dice dice = new Dice(seed);
        Deque<Integer> deque = deque(dice);
        return Script.run(dice, deque,
                Script.act(() -> deque.addFirst(Script.item(dice))),
                Script.act(() -> deque.addLast(Script.item(dice))),
                Script.act(() -> deque.push(Script.item(dice))),
                () -> deque.offerFirst(Script.item(dice)),
                () -> deque.offerLast(Script.item(dice)),
                () -> deque.removeFirst(),
                () -> deque.removeLast(),
                () -> deque.pop(),
                () -> deque.pollFirst(),
                () -> deque.pollLast(),
                () -> deque.getFirst() + " " + deque.getLast(),
                () -> deque.peekFirst() + " " + deque.peekLast(),
                () -> deque.removeFirstOccurrence(Script.item(dice)),
                () -> deque.removeLastOccurrence(Script.item(dice)),
                () -> Script.thin(dice, deque.descendingIterator()));
    }

    public static String copies(int seed) {
        Dice dice = new Dice(seed);
        LinkedList<Integer> list = new LinkedList<>(Script.numbers(dice, 5));
        ArrayDeque<Integer> deque = new ArrayDeque<>(list);
        PriorityQueue<Integer> heap = heap(dice);
        SortedSet<Integer> sorted = new TreeSet<>(Script.order(dice));
        sorted.addAll(list);
        Object[] copies = {list.clone(), deque.clone(), new PriorityQueue<>(heap),
                new PriorityQueue<>(sorted)};
        list.poll();
        deque.poll();
        heap.poll();
        return Transcript.of(
                () -> copies,
                () -> heap.comparator() == null,
                () -> new PriorityQueue<Integer>(seed % 3),
                () -> new PriorityQueue<Integer>(seed % 3, null),
                () -> new PriorityQueue<Object>().add(new int[0]));
    }

    public static String removalFromALargeHeap(int seed) {
        Dice dice = new Dice(seed);
        PriorityQueue<Integer> heap = new PriorityQueue<>(Script.numbers(dice, 60));
        return Script.thin(dice, heap.iterator()) + " " + heap;
    }

    private static final class Slot extends AbstractQueue<Integer> {
        private final LinkedList<Integer> held = new LinkedList<>();

        public boolean offer(Integer item) {
            return held.size() < 2 && held.add(item);
        }

        public Integer poll() {
            return held.poll();
        }

        public Integer peek() {
            return held.peek();
        }

        public int size() {
            return held.size();
        }

        public Iterator<Integer> iterator() {
            return held.iterator();
        }
    }

    public static String boundedQueue(int seed) {
        Dice dice = new Dice(seed);
        return onQueue(dice, new Slot()) + Script.onCollection(dice, new Slot());
    }

    public static String changesDuringALoopOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        Queue<Integer> queue = dice.flip() ? deque(dice) : heap(dice);
        String seen = "";
        for (Integer item : queue) {
            seen += item + " " + (dice.between(0, 5) == 0 ? queue.poll() : null);
        }
        return seen;
    }
}
