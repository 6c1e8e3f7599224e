package satsy;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Makes the subject's methods and constructors report to the {@link Watch}, which may have their bodies skipped. */
final class Tapping extends TreeScanner<Void, Void> {
    private static final String ENDING =
            "} catch (Throwable thrown$) { call$.threw(thrown$); throw thrown$; } finally { call$.leave(); }";

    private final Edits edits;
    private final String text;

    Tapping(Edits edits, String text) {
        this.edits = edits;
        this.text = text;
    }

    /** Classes within a method are not reached, so they count as part of it. */
    @Override
    public Void visitClass(ClassTree type, Void nothing) {
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree inner) {
                visitClass(inner, nothing);
            } else if (member instanceof MethodTree method && method.getBody() != null) {
                tap(type, method);
            } else if (member instanceof VariableTree field && type.getKind() == Tree.Kind.CLASS) {
                loosen(field);
            }
        }
        return null;
    }

    private void tap(ClassTree owner, MethodTree method) {
        if (method.getReturnType() != null) {
            tapMethod(method);
        } else if (owner.getKind() != Tree.Kind.ENUM) {
            tapConstructor(owner, method);
        }
    }

    private void tapMethod(MethodTree method) {
        String type = method.getReturnType().toString();
        String result = type.equals("void") ? "" : "(" + type + ") call$.placeholder()";
        boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
        String skip = "if (call$.isSkipped()) return " + result + ";";
        String opening = entry(method, isStatic ? "null" : "this", true) + skip;
        edits.surround(method.getBody(), "{" + opening, ENDING + "}");
        new Returns(type).scan(method.getBody(), null);
    }

    /** Only a stub is skipped, since the test may look at what a real one makes. */
    private void tapConstructor(ClassTree owner, MethodTree method) {
        BlockTree body = method.getBody();
        List<? extends StatementTree> statements = body.getStatements();
        boolean delegates = !statements.isEmpty() && Tracing.isDelegation(statements.get(0));
        boolean isStub = owner.getKind() == Tree.Kind.CLASS
                && !statements.isEmpty()
                && statements.get(statements.size() - 1) instanceof ThrowTree;
        int start = delegates ? edits.end(statements.get(0)) : edits.start(body) + 1;
        int end = edits.end(body) - 1;
        String opening = entry(method, "this", isStub) + (isStub ? "if (call$.isSkipped()) return;" : "");
        if (start == end) {
            edits.replace(end, end + 1, opening + ENDING + "}");
        } else {
            edits.surround(start, end + 1, opening, "");
            edits.replace(end, end + 1, ENDING + "}");
        }
    }

    private static String entry(MethodTree method, String receiver, boolean canSkip) {
        String arguments = method.getParameters().stream().map(VariableTree::getName).collect(Collectors.joining(","));
        return "satsy.Call call$ = satsy.Watch.enter(" + receiver + "," + canSkip + ", new Object[] {" + arguments
                + "}); try {";
    }

    /** A constructor that is skipped could not leave a final field unset. */
    private void loosen(VariableTree field) {
        var flags = field.getModifiers().getFlags();
        if (flags.contains(Modifier.FINAL) && !flags.contains(Modifier.STATIC) && field.getInitializer() == null) {
            int keyword = text.lastIndexOf("final", edits.end(field.getModifiers()) - "final".length());
            edits.replace(keyword, keyword + "final".length(), "");
        }
    }

    /** Reports what the {@code return} statements of one method give. */
    private final class Returns extends TreeScanner<Void, Void> {
        private final String type;

        Returns(String type) {
            this.type = type;
        }

        @Override
        public Void scan(Tree tree, Void nothing) {
            if (tree instanceof ReturnTree exit && exit.getExpression() != null) {
                edits.surround(exit, "{", " call$.gave(result$); return result$; }");
                edits.replace(edits.start(exit), edits.start(exit) + "return".length(), type + " result$ =");
            }
            return tree instanceof ClassTree || tree instanceof LambdaExpressionTree ? null : super.scan(tree, nothing);
        }
    }
}
