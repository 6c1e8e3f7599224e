package satsy;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Rewrites a source to count its steps with the {@link Meter}, and to leave the worker's process alone. */
final class Metering extends TreeScanner<Void, Void> {
    /** A call may lead into the library, whose steps are not counted. */
    private static final int STEPS_IN_A_CALL = 8;
    private static final int MOST_CALLS = 5;

    private record Edit(int start, int end, String text) {}

    private final List<Edit> edits = new ArrayList<>();
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    /** Those seen so far in the innermost loop or method. */
    private int calls;

    private Metering(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    static String apply(String text, CompilationUnitTree unit, SourcePositions positions) {
        var metering = new Metering(unit, positions);
        metering.scan(unit, null);
        metering.edits.sort(Comparator.comparingInt(Edit::start));
        var result = new StringBuilder();
        int done = 0;
        for (Edit edit : metering.edits) {
            result.append(text, done, edit.start()).append(edit.text());
            done = edit.end();
        }
        return result.append(text, done, text.length()).toString();
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        Tree body = repeatedPart(tree);
        if (body == null) {
            calls += tree instanceof MethodInvocationTree || tree instanceof NewClassTree ? 1 : 0;
            return super.scan(tree, nothing);
        }
        int outerCalls = calls;
        int place = edits.size();
        calls = 0;
        super.scan(tree, nothing);
        int steps = 1 + STEPS_IN_A_CALL * Math.min(calls, MOST_CALLS);
        edits.add(place, new Edit(start(body), start(body), "{satsy.Meter.step(" + steps + ");"));
        edits.add(new Edit(end(body), end(body), "}"));
        calls = outerCalls;
        return null;
    }

    /** Constructors are left out, since nothing may come before their call of another. */
    private static Tree repeatedPart(Tree tree) {
        if (tree instanceof MethodTree method) {
            return method.getReturnType() == null ? null : method.getBody();
        } else if (tree instanceof ForLoopTree loop) {
            return loop.getStatement();
        } else if (tree instanceof EnhancedForLoopTree loop) {
            return loop.getStatement();
        } else if (tree instanceof WhileLoopTree loop) {
            return loop.getStatement();
        }
        return tree instanceof DoWhileLoopTree loop ? loop.getStatement() : null;
    }

    @Override
    public Void visitNewArray(NewArrayTree array, Void nothing) {
        String charge = "satsy.Meter.length(";
        for (ExpressionTree dimension : array.getDimensions()) {
            surround(dimension, charge, ")");
            charge = "satsy.Meter.innerLength(";
        }
        return super.visitNewArray(array, nothing);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree member, Void nothing) {
        if (member.getIdentifier().contentEquals("exit") && member.getExpression().toString().equals("System")) {
            return replace(member, "satsy.Meter.exit");
        }
        return super.visitMemberSelect(member, nothing);
    }

    /** The real descriptors carry the protocol. */
    @Override
    public Void visitNewClass(NewClassTree creation, Void nothing) {
        List<? extends ExpressionTree> arguments = creation.getArguments();
        boolean namesField = arguments.size() == 1 && arguments.get(0) instanceof MemberSelectTree;
        return switch (namesField ? creation.toString().replace("java.io.", "") : "") {
            case "new FileInputStream(FileDescriptor.in)" -> replace(creation, "System.in");
            case "new FileOutputStream(FileDescriptor.out)" -> replace(creation, "System.out");
            default -> super.visitNewClass(creation, nothing);
        };
    }

    private void surround(Tree tree, String before, String after) {
        edits.add(new Edit(start(tree), start(tree), before));
        edits.add(new Edit(end(tree), end(tree), after));
    }

    private Void replace(Tree tree, String text) {
        edits.add(new Edit(start(tree), end(tree), text));
        return null;
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
