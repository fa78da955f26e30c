package org.hqlcheck.fuzz.known;

import static org.hqlcheck.fuzz.known.Cures.NO_ANTI_JOINS;
import static org.hqlcheck.fuzz.known.Cures.NO_OPTIMIZER;
import static org.hqlcheck.fuzz.known.QueryEvidence.WRONG_ROWS;
import static org.hqlcheck.fuzz.known.QueryEvidence.cured;
import static org.hqlcheck.fuzz.known.QueryEvidence.detour;
import static org.hqlcheck.fuzz.known.QueryEvidence.error;
import static org.hqlcheck.fuzz.known.QueryShapes.calls;
import static org.hqlcheck.fuzz.known.QueryShapes.has;
import static org.hqlcheck.fuzz.known.QueryShapes.inSubquery;
import static org.hqlcheck.fuzz.known.QueryShapes.uses;

import java.util.List;
import java.util.function.Predicate;
import org.hqlcheck.fuzz.query.Request;
import org.hqlcheck.syntax.tree.*;

/** Hive's known bugs in joins, and in the subqueries that it turns into joins. */
final class JoinBugs {
    private static final Predicate<Request> UNMATCHED_ROWS =
            uses("left join", "is null").or(uses("right join", "is null"));
    private static final Predicate<Request> ANTI_JOIN = UNMATCHED_ROWS.or(uses("not", "exists subquery"));

    private static final Predicate<Request> OUTER_VIEW =
            has(Source.LateralView.class, view -> view.kind() == Source.LateralView.Kind.OUTER);

    static final List<KnownBug> ALL = List.of(
            cured("anti-joins:null-test-of-a-column-that-may-be-null", UNMATCHED_ROWS, WRONG_ROWS, NO_ANTI_JOINS),
            cured("anti-joins:condition-on-the-left-table-alone", ANTI_JOIN, WRONG_ROWS, NO_ANTI_JOINS),
            cured("anti-joins:null-text-key-has-no-partner", ANTI_JOIN, WRONG_ROWS, NO_ANTI_JOINS),
            cured(
                    "table-functions:filter-on-an-element-and-a-column",
                    has(
                            Query.Select.class,
                            select -> select.where().isPresent()
                                    && select.from().orElseThrow() instanceof Source.LateralView),
                    WRONG_ROWS,
                    NO_OPTIMIZER),
            detour(
                    "subqueries:outer-lateral-view-in-a-subquery",
                    inSubquery(Source.LateralView.class::isInstance),
                    Source.class,
                    QueryDetours::withoutOuterView,
                    Deviation.error("NullPointerException")),
            error(
                    "subqueries:correlated-average-in-the-select-list",
                    uses("scalar subquery", "correlation", "avg"),
                    "(?s)Cannot add expression of different type to set.*DECIMAL.*avg\\("),
            detour(
                    "subqueries:any-beside-an-outer-lateral-view",
                    OUTER_VIEW.and(uses("any subquery").or(uses("all subquery"))),
                    Source.class,
                    QueryDetours::withoutOuterView,
                    WRONG_ROWS),
            detour(
                    "subqueries:correlated-not-in-beside-an-outer-lateral-view",
                    uses("not in subquery", "correlation"),
                    Expr.class,
                    QueryDetours::withoutNullsInside,
                    WRONG_ROWS),
            detour(
                    "subqueries:null-is-not-in-without-the-optimizer",
                    uses("not in subquery"),
                    Expr.class,
                    QueryDetours::withoutANullOperand,
                    WRONG_ROWS),
            detour(
                    "subqueries:null-key-is-not-in-beside-an-outer-lateral-view",
                    uses("not in subquery", "having"),
                    Expr.class,
                    QueryDetours::withoutANullOperand,
                    WRONG_ROWS),
            error(
                    "joins:semi-join-with-three-alternatives-of-both-sides",
                    has(Source.Join.class, QueryShapes::isSemiWithThreeAlternatives),
                    "Invalid column reference"),
            error(
                    "subqueries:not-exists-above-a-lateral-view",
                    uses("lateral view").and(has(Expr.Subquery.class, any -> true)),
                    "Line 0:-1 JOIN with a LATERAL VIEW"),
            detour(
                    "subqueries:correlated-by-its-own-operand",
                    calls(QueryShapes::isCorrelatedByItsOperand),
                    Expr.class,
                    QueryDetours::withACopyOfTheOperand,
                    WRONG_ROWS),
            detour(
                    "joins:full-join-with-a-filter-and-an-inequality",
                    has(Source.Join.class, QueryShapes::isFullWithSeveralConditions),
                    Source.Join.class,
                    QueryDetours::withOneCondition,
                    WRONG_ROWS),
            error(
                    "joins:semi-join-with-a-range-among-its-alternatives",
                    uses("semi join", "or"),
                    "Invalid numerical constant 'Sarg\\["));

    private JoinBugs() {}
}
