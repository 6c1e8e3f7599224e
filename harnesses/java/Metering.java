package satsy;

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
import com.sun.source.util.TreeScanner;
import java.util.List;

/** Rewrites a source to count its steps with the {@link Meter}, and to leave the worker's process alone. */
final class Metering extends TreeScanner<Void, Void> {
    /** A call may lead into the library, whose steps are not counted. */
    private static final int STEPS_IN_A_CALL = 8;
    private static final int MOST_CALLS = 5;

    private final Edits edits;
    /** Those seen so far in the innermost loop or method. */
    private int calls;

    Metering(Edits edits) {
        this.edits = edits;
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        Tree body = repeatedPart(tree);
        if (body == null) {
            calls += tree instanceof MethodInvocationTree || tree instanceof NewClassTree ? 1 : 0;
            return super.scan(tree, nothing);
        }
        int outerCalls = calls;
        calls = 0;
        super.scan(tree, nothing);
        int steps = 1 + STEPS_IN_A_CALL * Math.min(calls, MOST_CALLS);
        edits.surround(body, "{satsy.Meter.step(" + steps + ");", "}");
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
            edits.surround(dimension, charge, ")");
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

    private Void replace(Tree tree, String text) {
        edits.replace(tree, text);
        return null;
    }
}
