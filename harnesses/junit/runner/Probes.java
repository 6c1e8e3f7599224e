package satsy;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.Trees;

/** How much a source is made to tell of itself as it runs. Each kind includes those before it. */
enum Probes {
    STEPS, LINES, CALLS;

    /** Lines keep their numbers. */
    String rewrite(String text, CompilationUnitTree unit, Trees trees) {
        var edits = new Edits(unit, trees);
        new Metering(edits).scan(unit, null);
        new Weighing(edits).scan(unit, null);
        if (this != STEPS) {
            new Tracing(edits).scan(unit, null);
        }
        if (this == CALLS) {
            new Tapping(edits, text).scan(unit, null);
        }
        return edits.applyTo(text);
    }
}
