package satsy;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a source, placed by its tree. What surrounds a tree nests as the trees do, whenever it is added. */
final class Edits {
    /** Of edits at one place, those of lower rank come first. */
    private record Edit(int start, int end, String text, int rank, int order) {}

    private final List<Edit> edits = new ArrayList<>();
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    Edits(CompilationUnitTree unit, Trees trees) {
        this.unit = unit;
        positions = trees.getSourcePositions();
    }

    /** Of two that surround the same tree, the first is the outer. */
    void surround(Tree tree, String before, String after) {
        surround(start(tree), end(tree), before, after);
    }

    void surround(int start, int end, String before, String after) {
        int order = edits.size();
        edits.add(new Edit(start, start, before, Integer.MAX_VALUE - 1 - end, order));
        edits.add(new Edit(end, end, after, start == end ? Integer.MAX_VALUE : -start, -order));
    }

    void replace(Tree tree, String text) {
        replace(start(tree), end(tree), text);
    }

    void replace(int start, int end, String text) {
        edits.add(new Edit(start, end, text, Integer.MAX_VALUE, edits.size()));
    }

    String applyTo(String text) {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::rank).thenComparingInt(Edit::order));
        var result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start() >= done) {
                result.append(text, done, edit.start()).append(edit.text());
                done = edit.end();
            }
        }
        return result.append(text, done, text.length()).toString();
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    int line(int position) {
        return (int) unit.getLineMap().getLineNumber(position);
    }
}
