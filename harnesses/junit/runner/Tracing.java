package satsy;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.List;

/** Makes each statement tell the {@link Gauge} of its line. */
final class Tracing extends TreeScanner<Void, Void> {
    private final Edits edits;

    Tracing(Edits edits) {
        this.edits = edits;
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree instanceof BlockTree block) {
            markAll(block.getStatements());
        } else if (tree instanceof CaseTree branch && branch.getCaseKind() == CaseTree.CaseKind.STATEMENT) {
            markAll(branch.getStatements());
        } else if (tree instanceof IfTree choice) {
            markLone(choice.getThenStatement());
            markLone(choice.getElseStatement());
        } else if (tree instanceof ForLoopTree loop) {
            markLone(loop.getStatement());
        } else if (tree instanceof EnhancedForLoopTree loop) {
            markLone(loop.getStatement());
        } else if (tree instanceof WhileLoopTree loop) {
            markLone(loop.getStatement());
        } else if (tree instanceof DoWhileLoopTree loop) {
            markLone(loop.getStatement());
        }
        return super.scan(tree, nothing);
    }

    private void markAll(List<? extends StatementTree> statements) {
        int previous = -1;
        for (StatementTree statement : statements) {
            if (isDelegation(statement)) {
                edits.surround(statement, "", mark(statement));
            } else if (edits.start(statement) != previous) {
                // The variables of one declaration all start where it does.
                edits.surround(statement, mark(statement), "");
            }
            previous = edits.start(statement);
        }
    }

    private void markLone(StatementTree statement) {
        if (statement != null && !(statement instanceof BlockTree)) {
            edits.surround(statement, "{" + mark(statement), "}");
        }
    }

    private String mark(Tree statement) {
        return "satsy.Gauge.line(" + edits.line(edits.start(statement)) + ");";
    }

    /** Whether it is a constructor's call of another, before which nothing may come. */
    static boolean isDelegation(StatementTree statement) {
        if (statement instanceof ExpressionStatementTree plain
                && plain.getExpression() instanceof MethodInvocationTree call) {
            Tree callee = call.getMethodSelect();
            var name = callee instanceof MemberSelectTree member
                    ? member.getIdentifier()
                    : ((IdentifierTree) callee).getName();
            return name.contentEquals("this") || name.contentEquals("super");
        }
        return false;
    }
}
