package org.hqlcheck.reference.query;

import java.util.Optional;
import org.hqlcheck.reference.context.Dialect;
import org.hqlcheck.reference.error.HiveError;
import org.hqlcheck.reference.syntax.Expr;

/** The clauses in which a number may stand for an item of the SELECT. */
enum Positions {
    GROUP_BY("hive.groupby.position.alias", false, 10220, "Group By"),
    ORDER_BY("hive.orderby.position.alias", true, 10221, "Order By");

    private final String setting;
    private final boolean byDefault;
    private final int errorCode;
    private final String clause;

    Positions(String setting, boolean byDefault, int errorCode, String clause) {
        this.setting = setting;
        this.byDefault = byDefault;
        this.errorCode = errorCode;
        this.clause = clause;
    }

    /** The index of the item that a key stands for. */
    Optional<Integer> item(Expr key, int items, Dialect dialect) {
        boolean enabled = dialect.flag(setting, byDefault) || dialect.flag("hive.groupby.orderby.position.alias", false);
        if (!(enabled
                && key instanceof Expr.Literal literal
                && literal.kind() == Expr.Literal.Kind.NUMBER
                && literal.text().matches("\\d{1,9}"))) {
            return Optional.empty();
        }
        int position = Integer.parseInt(literal.text());
        if (position < 1 || position > items) {
            throw HiveError.semantic(
                    errorCode,
                    "Invalid position alias in " + clause + "\nPosition alias: " + position
                            + " does not exist\nThe Select List is indexed from 1 to " + items);
        }
        return Optional.of(position - 1);
    }
}
