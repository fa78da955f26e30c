package org.hqlcheck.bridge.hive;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.lib.Node;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.hqlcheck.bridge.files.Containment;

/**
 * Refuses a statement that points outside the scratch folder before it does anything. Nodes are told by name, since
 * their numbers differ between releases.
 */
public final class StatementGuard extends AbstractSemanticAnalyzerHook {
    @Override
    public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode statement) throws SemanticException {
        try {
            check(statement);
        } catch (IOException refusal) {
            throw new SemanticException(refusal);
        }
        return statement;
    }

    private static void check(Node node) throws IOException {
        String kind = node.toString();
        if (kind.equals("TOK_TRANSFORM")) {
            Containment.refuseUnlessAllowed("TRANSFORM runs another program");
        }
        for (Node child : children(node)) {
            if (kind.startsWith("TOK_") && isQuoted(child)) {
                checkPath(node, BaseSemanticAnalyzer.unescapeSQLString(child.toString()));
            }
            check(child);
        }
    }

    private static void checkPath(Node parent, String path) throws IOException {
        String kind = parent.toString();
        if (kind.equals("TOK_DIR") && isLocal(parent)) {
            Containment.checkLocalLocation(new Path(path));
        } else if (kind.endsWith("LOCATION")
                || kind.equals("TOK_DIR")
                || kind.equals("TOK_EXPORT")
                || (kind.equals("TOK_LOAD") && !isLocal(parent))) {
            Containment.checkLocation(new Path(path));
        }
    }

    private static boolean isLocal(Node node) {
        return children(node).stream().anyMatch(child -> child.toString().equalsIgnoreCase("local"));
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
