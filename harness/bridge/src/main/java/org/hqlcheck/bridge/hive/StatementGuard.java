package org.hqlcheck.bridge.hive;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.lib.Node;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.hqlcheck.bridge.files.Containment;
import org.hqlcheck.bridge.files.Locations;

/**
 * Resolves a statement's paths, and refuses one that points outside the scratch folder before it does anything. Nodes
 * are told by name, since their numbers differ between releases.
 */
public final class StatementGuard extends AbstractSemanticAnalyzerHook {
    @Override
    public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode statement) throws SemanticException {
        try {
            visit(statement);
        } catch (IOException refusal) {
            throw new SemanticException(refusal);
        }
        return statement;
    }

    private static void visit(Node node) throws IOException {
        String kind = String.valueOf(node.toString());
        if (kind.equals("TOK_TRANSFORM")) {
            Containment.refuseUnlessAllowed("TRANSFORM runs another program");
        }
        for (Node child : children(node)) {
            if (takesPath(kind) && isQuoted(child)) {
                resolve(node, (ASTNode) child);
            }
            visit(child);
        }
    }

    private static void resolve(Node parent, ASTNode literal) throws IOException {
        String quoted = literal.getText();
        Path written = new Path(quoted.substring(1, quoted.length() - 1));
        boolean local = children(parent).stream().anyMatch(child -> "local".equalsIgnoreCase(child.toString()));
        Path meant = local ? Locations.local(written) : Locations.shared(written);
        boolean onlyRead = parent.toString().equals("TOK_IMPORT")
                || (local && parent.toString().equals("TOK_LOAD"));
        if (!onlyRead) {
            Containment.checkLocation(meant);
        }
        if (local ? !written.isAbsolute() : !meant.equals(written)) {
            literal.getToken().setText(quoted.charAt(0) + meant.toString() + quoted.charAt(0));
        }
    }

    private static boolean takesPath(String kind) {
        return kind.matches("TOK_(\\w*LOCATION|DIR|EXPORT|IMPORT|LOAD)");
    }

    /** An empty path is left for Hive to reject in its own words. */
    private static boolean isQuoted(Node node) {
        String text = String.valueOf(node.toString());
        return text.length() > 2 && (text.startsWith("'") || text.startsWith("\""));
    }

    private static List<? extends Node> children(Node node) {
        List<? extends Node> children = node.getChildren();
        return children == null ? Collections.emptyList() : children;
    }
}
