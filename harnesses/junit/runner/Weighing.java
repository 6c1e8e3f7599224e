package satsy;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Adds to {@link Metering} what every source of a suite needs. An endless loop must end soon even
 * if its time goes into the library, and a {@code try} that ends in {@code fail()} is an assertion.
 */
final class Weighing extends TreeScanner<Void, Void> {
    /** These go through a whole list or text. */
    private static final Set<String> SEARCHES = Set.of(
            "contains", "containsAll", "indexOf", "lastIndexOf", "remove", "removeAll", "retainAll", "insert", "sort");

    private final Edits edits;
    private final Set<String> variables = new HashSet<>();

    Weighing(Edits edits) {
        this.edits = edits;
    }

    @Override
    public Void visitVariable(VariableTree variable, Void nothing) {
        variables.add(variable.getName().toString());
        return super.visitVariable(variable, nothing);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        if (call.getMethodSelect() instanceof MemberSelectTree member
                && member.getExpression() instanceof IdentifierTree receiver
                && variables.contains(receiver.getName().toString())) {
            String name = member.getIdentifier().toString();
            if (SEARCHES.contains(name) || name.equals("add") && call.getArguments().size() == 2) {
                edits.surround(receiver, "satsy.Gauge.searched(", ")");
            }
        }
        return super.visitMethodInvocation(call, nothing);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        Tree body = lambda.getBody();
        if (body instanceof BlockTree) {
            edits.surround(body, "{satsy.Meter.step(1);", "}");
        } else if (body instanceof BinaryTree || body instanceof ConditionalExpressionTree) {
            // Other expressions may stand where nothing is returned.
            edits.surround(body, "{satsy.Meter.step(1); return ", ";}");
        }
        return super.visitLambdaExpression(lambda, nothing);
    }

    @Override
    public Void visitTry(TryTree attempt, Void nothing) {
        List<? extends StatementTree> statements = attempt.getBlock().getStatements();
        if (attempt.getCatches().size() == 1
                && statements.size() > 1
                && statements.get(statements.size() - 1) instanceof ExpressionStatementTree last
                && last.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("(.*\\.)?fail")) {
            String caught = attempt.getCatches().get(0).getParameter().getType().toString();
            if (!caught.contains("|")) {
                edits.surround(last, "satsy.Notes.shouldHaveThrown(" + caught + ".class);", "");
            }
        }
        return super.visitTry(attempt, nothing);
    }
}
