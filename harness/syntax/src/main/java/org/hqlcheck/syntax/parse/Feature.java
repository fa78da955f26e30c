package org.hqlcheck.syntax.parse;

/** Syntax that the parser reads although not every engine does. The tree alone does not show all of it. */
public enum Feature {
    /** A form that Spark SQL has and no Hive, such as {@code USING parquet}. */
    SPARK,
    /** {@code a < b < c}, or {@code a IS NULL IS NULL}. */
    CONDITION_TESTED_AGAIN,
    /** {@code a IS NULL = b}. */
    IS_BEFORE_COMPARISON,
    /** {@code a IS NULL || b}. */
    IS_BEFORE_OPERATOR,
    /** {@code a IN (b) IS NULL}. */
    IS_AFTER_BRACKET,
    /** {@code - -a}. */
    SIGN_AFTER_A_SIGN,
    IS_TRUE_OR_FALSE,
    IS_UNKNOWN,
    IS_DISTINCT_FROM,
    QUANTIFIED_LIKE,
    QUANTIFIED_SUBQUERY,
    TRIM_FROM,
    WITHIN_GROUP,
    /** IGNORE NULLS and RESPECT NULLS. */
    NULL_TREATMENT,
    /** {@code ROWS 1 FOLLOWING}, without BETWEEN. */
    FRAME_STARTS_LATER,
    /** {@code 0 PRECEDING}. */
    FRAME_DISTANCE_OF_ZERO,
    QUALIFY,
    /** A hint that Hive does not have, such as BROADCAST. */
    FOREIGN_HINT,
    COLUMN_LIST_IN_WITH,
    /** VALUES anywhere but after INSERT. */
    VALUES_AS_A_QUERY,
    TABLE_OF_VALUES,
    /** {@code a JOIN (b JOIN c)}. */
    NESTED_JOIN_ON_THE_RIGHT,
    /** DEC and NUMERIC. */
    DECIMAL_SYNONYM,
    REAL,
    ZONED_TIMESTAMP_TYPE,
    COLUMN_CONSTRAINT,
    /** {@code PARTITIONED BY (a)}. */
    PARTITION_COLUMNS_WITHOUT_TYPES,
    MANAGED_LOCATION,
    /** CREATE TRANSACTIONAL TABLE and CREATE MANAGED TABLE. */
    TRANSACTIONAL_KEYWORD,
    MERGE,
    /** {@code SET a = b > c}: an operator that binds less tightly than a sum, without parentheses. */
    LOOSE_ASSIGNED_VALUE,
    /** {@code SET a = b IS NULL}. */
    IS_IN_ASSIGNED_VALUE,
    /** {@code WHEN NOT MATCHED THEN INSERT (a, b)}. */
    COLUMN_LIST_IN_MERGE,
    TRUNCATE_WITHOUT_TABLE,

    /** {@code MSCK ... SYNC PARTITIONS}. */
    REPAIR_ACTION,
    /** A database and a table inside one pair of backticks. */
    DOT_IN_TABLE_NAME,
    /** IGNORE PROTECTION, which went with Hive 1. */
    PROTECTION,
    /** {@code GROUP BY ROLLUP (a)}. */
    SHAPE_BEFORE_KEYS,
    /** {@code (SELECT 1) UNION SELECT 2}. */
    QUERY_IN_PARENTHESES,
    /** Any interval but INTERVAL and a string. */
    SHORT_INTERVAL,
    /** INTEGER and DOUBLE PRECISION. */
    STANDARD_NUMBER_TYPE,
    SHOW_COLUMNS_PATTERN,
    SHOW_PARTITIONS_FILTER;

    /** @param token where it shows */
    public record Use(Feature feature, Span token) {}
}
