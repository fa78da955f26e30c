package org.hqlcheck.lines;

import static org.hqlcheck.api.HiveLine.V2_1;
import static org.hqlcheck.api.HiveLine.V2_3;
import static org.hqlcheck.api.HiveLine.V3_1;
import static org.hqlcheck.api.HiveLine.V4_0;
import static org.hqlcheck.api.HiveLine.V4_1;
import static org.hqlcheck.lines.Entry.since;

/** Changes to queries. */
@SuppressWarnings("ImmutableEnumChecker") // An entry is a record of immutable parts.
public enum QueryChange implements Change {
    NULLS_SORT_LAST(since(V4_0, "NULL sorts as the largest value: last when ascending, first when descending.")
            .undoneBy("hive.default.nulls.last=false")
            .ticket("HIVE-20150")
            .rewrite("Write ASC NULLS FIRST or DESC NULLS LAST.")),
    SUBQUERY_SORT_DROPPED(since(V3_1, "ORDER BY and SORT BY without LIMIT are ignored in a subquery or view.")
            .undoneBy("hive.remove.orderby.in.subquery=false")
            .ticket("HIVE-6348")
            .rewrite("Sort the array itself with sort_array, or give the subquery a LIMIT.")),
    CARTESIAN_PRODUCTS_ALLOWED(since(V3_1, "A join with no equality between its sides is allowed by default.")
            .undoneBy("hive.strict.checks.cartesian.product=true")),
    LARGE_QUERY_CHECK_SPLIT(since(
            V3_1,
            "hive.strict.checks.orderby.no.limit and no.partition.filter replace hive.strict.checks.large.query.")),
    TOTAL_OF_NO_ROWS(since(V3_1, "The empty grouping set gives its row even when there is no input.")
            .rewrite("Add HAVING count(*) > 0.")),
    GROUPING_ID_IS_BIGINT(since(V3_1, "grouping__id and grouping() are bigint, and grouping() takes several keys.")
            .rewrite("Write CAST(grouping__id AS INT).")),
    LATERAL_VIEWS_PLANNED_BY_COST(
            since(
                    V4_0,
                    "A query with a lateral view may use what needs the cost-based planner, such as ORDER BY an unselected column.")),
    DISTRIBUTE_BY_ERROR_SPELLING(
            since(V4_0, "The error for DISTRIBUTE BY beside a table function no longer says DISTRUBTE.")),
    ORDER_BY_BEYOND_THE_SELECT_LIST(
            since(V3_1, "ORDER BY may use columns and aggregates that SELECT does not name, and positions within *.")),
    REPEATED_NAMES_NUMBERED(
            since(V4_0, "A name that SELECT gives twice is numbered, as in id_1, where it was repeated.")
                    .rewrite("Give each column a name of its own.")),
    PERCENT_SAMPLE_REFUSED(
            since(V4_0, "TABLESAMPLE by percent or bytes is refused under the input format of Tez, the default engine.")
                    .rewrite("Sample with TABLESAMPLE (BUCKET 1 OUT OF n ON rand()).")),
    FEWER_SUBQUERY_RESTRICTIONS(since(V3_1, "A subquery in SELECT may have an alias or be part of an expression.")),
    SUBQUERIES_BESIDE_OR(since(V3_1, "A condition that has an OR may have more than one subquery.")),
    SORT_BY_PLANNED_BY_COST(since(
            V4_0,
            "A query with SORT BY and no LIMIT may use what needs the cost-based planner, such as a scalar subquery.")),
    NULL_SAFE_EQUALS_PLANNED_BY_COST(
            since(
                    V4_0,
                    "A query with <=> or IS DISTINCT FROM may use what needs the cost-based planner, such as a scalar subquery.")),
    DISTINCT_AGGREGATES_PLANNED_BY_COST(
            since(
                    V4_0,
                    "A query that selects a DISTINCT aggregate beside HAVING or a window may use what needs the cost-based planner, such as a scalar subquery.")),
    SUBQUERY_ERRORS_ARE_FINAL(since(
                    V4_0,
                    "A query is no longer tried on the older planner when the cost-based one refuses a subquery of it, such as one in HAVING that has DISTRIBUTE BY.")
            .rewrite("Move the subquery into FROM, and join it.")),
    IN_SEES_TOTALS_OF_SOURCES(since(
                    V4_0,
                    "A correlated IN or NOT IN that finds no row for an outer row also fails if the aggregate is in a source of its subquery.")
            .rewrite("Write it with EXISTS or NOT EXISTS.")),
    WINDOWS_OVER_AGGREGATES_NAMED(since(
                    V4_0,
                    "A window function over an aggregate that has no alias is named as rank_window_0 is, where it was numbered as _c1 is.")
            .rewrite("Give the column an alias.")),
    EXISTS_OVER_AN_AGGREGATE(since(V4_0, "A correlated EXISTS may select an aggregate without GROUP BY.")),
    DISTINCT_WITH_GROUP_BY(since(V4_0, "SELECT DISTINCT may be combined with GROUP BY and aggregates.")),
    AGGREGATES_OF_GROUPING_KEYS(since(V4_0, "With grouping sets, an aggregate may take a key as its argument.")),
    ONE_GROUPING_SET_IS_PLAIN(since(
            V3_1, "GROUPING SETS with just the set of all keys is a plain GROUP BY, so an aggregate may take a key.")),
    SEMI_JOIN_TAKES_ANY_CONDITION(since(V3_1, "LEFT SEMI JOIN may compare its two sides by more than equality.")),
    WINDOW_ARGUMENTS_MAY_AGGREGATE(
            since(V3_1, "A window function may take an aggregate that the query uses nowhere else.")),
    FRAME_DISTANCE_OF_ZERO(since(V4_0, "A window frame may be bounded by 0 PRECEDING or 0 FOLLOWING.")),
    MERGE_JOIN_REFUSES_MAPS(since(V4_0, "A join on a map or a union is refused unless it may become a map join.")
            .rewrite("Leave hive.auto.convert.join on, or join on the values inside.")),
    OUTER_COLUMNS_IN_ON(since(V4_0, "The ON of a join in a subquery may name columns of the outer query.")),
    USING_AFTER_A_JOIN(since(V4_0, "A join with USING may follow another join.")),
    CONDITIONS_ARE_CAST(since(V4_0, "A condition that is not boolean is cast to one, where it failed at run time.")),
    RANGE_NEEDS_AN_ORDER(since(V4_0, "A RANGE frame with a distance is refused in a window without ORDER BY.")
            .rewrite("Delete the frame.")),
    SUBQUERY_KEEPS_REPEATED_NAMES(since(
                    V4_0,
                    "A subquery keeps both columns of a name that * or two tables give it, where it kept one. The name is then ambiguous.")
            .rewrite("List the subquery's columns, each with a name of its own.")),
    ORDER_BY_POSITIONS_CHECKED(since(
                    V4_0,
                    "A number in ORDER BY that is no column's position is refused again. 3.1 took it for a constant.")
            .rewrite("Delete the number.")),
    DISTINCT_IN_ORDERED_WINDOWS(since(V2_3, "An aggregate with DISTINCT may have a window with ORDER BY or a frame.")),
    STRICT_OFFSET_CHECK(
            since(V4_0, "Strict mode refuses an offset without ORDER BY.").rewrite("Add an ORDER BY.")),
    UNNAMED_COLUMNS_KEEP_UNDERSCORE(since(
                    V2_3,
                    "The result of a query calls a column without an alias _c0, where it was c0, and numbers a name that * gives twice.")
            .rewrite("Give the column an alias.")),
    PLANNER_ERRORS_ARE_FINAL(
            since(
                            V4_1,
                            "A query that the cost-based planner refuses is no longer tried on the older one. Errors change, and a few queries fail, such as weekofyear of a number.")
                    .undoneBy("hive.cbo.fallback.strategy=CONSERVATIVE")
                    .ticket("HIVE-27831")
                    .rewrite(
                            "Cast a number to STRING for a date function, and write the field names of named_struct as literals.")),
    HAVING_ALIASES_PLANNED_BY_COST(
            since(
                    V4_1,
                    "A query whose HAVING names an aggregate by its alias may use what needs the cost-based planner, such as a scalar subquery.")),
    DISTRIBUTE_BY_PLANNED_BY_COST(
            since(
                    V4_1,
                    "A query with DISTRIBUTE BY or CLUSTER BY may use what needs the cost-based planner, such as a subquery under OR.")),
    STRICT_CHECKS_APPLY(since(
                    V2_3,
                    "The strict checks are on by default: products, a bigint compared with a string or double, and LOAD into buckets are refused.")
            .undoneBy("hive.mapred.mode=nonstrict")),
    JOINS_TAKE_ANY_CONDITION(
            since(V2_3, "ON may compare the two sides of a join by more than equality, and may have an OR.")
                    .ticket("HIVE-15211")),
    SUBQUERIES_PLANNED_BY_COST(
            since(
                    V2_3,
                    "A subquery may be scalar, nested, uncorrelated under EXISTS, beside another, under OR, or correlated by more than equality.")),
    ORDER_BY_TAKES_POSITIONS(since(
                    V2_3,
                    "A number in ORDER BY stands for that column, where it was a constant. hive.groupby.position.alias does the same for GROUP BY.")
            .undoneBy("hive.orderby.position.alias=false")),
    GROUPING_ID_MARKS_MISSING_KEYS(since(
                    V2_3,
                    "grouping__id is a number with a bit for each key that is left out, the last key's lowest. It was a string, with a bit for each key that is present, the first key's lowest.")
            .ticket("HIVE-16102")
            .rewrite("Test keys with grouping(key) in place of the numbers of grouping__id.")),
    COMMON_TABLES_HIDE_TABLES(since(V2_1, "A common table hides a table of the same name, where the table was read.")
            .rewrite("Delete the common table, or name the table with its database.")),
    REPEATED_GROUPING_SETS_COUNT_ONCE(
            since(V2_1, "A grouping set that is listed twice counts once, where each row counted twice in it.")
                    .rewrite("Multiply its sums and counts by two.")),
    UNNAMED_COLUMNS_LOSE_UNDERSCORE(
            since(V2_1, "The result of most queries calls a column without an alias c0, where it was _c0.")
                    .rewrite("Give the column an alias.")),
    ;

    private final Entry entry;

    QueryChange(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
