package org.hqlcheck.api;

import static org.hqlcheck.api.HiveLine.V3_1;
import static org.hqlcheck.api.HiveLine.V4_0;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The table of changes: each difference in behaviour between Hive lines. A case that shows one names it with
 * {@code --! change NAME}.
 *
 * <p>An entry gives the line that brought the change, one sentence, the setting that undoes it on that line and its
 * ticket. The last two are empty where there is none, or none is known.
 */
public enum Change {
    // Syntax and reserved words
    WORDS_RESERVED_IN_3_1(V3_1, "ANY, APPLICATION, DEC, NUMERIC, SYNC, TIME and UNIQUE are reserved words.", "", ""),
    WORDS_RESERVED_IN_4_0(V4_0, "CONVERT, FORCE, LEADING, QUALIFY, REAL, SOME and others are reserved words.", "", ""),
    TYPE_NAMES_ADDED_IN_3_1(V3_1, "DEC, NUMERIC and TIMESTAMP WITH LOCAL TIME ZONE name types.", "", ""),
    REAL_MEANS_FLOAT(V4_0, "REAL names the type FLOAT.", "", ""),
    PREDICATES_ADDED_IN_3_1(V3_1, "IS TRUE, IS FALSE, IS DISTINCT FROM, LIKE ANY and LIKE ALL are accepted.", "", ""),
    IS_UNKNOWN(V4_0, "IS UNKNOWN is accepted.", "", ""),
    TRIM_FROM(V4_0, "TRIM takes LEADING, TRAILING or BOTH, and the characters to remove.", "", ""),
    WITHIN_GROUP(V4_0, "Ordered-set aggregates take WITHIN GROUP.", "", ""),
    QUALIFY_CLAUSE(V4_0, "QUALIFY filters rows by the results of window functions.", "", ""),
    QUANTIFIED_SUBQUERIES(V4_0, "A value can be compared with ANY, SOME or ALL of a subquery's rows.", "", ""),
    TABLE_OF_VALUES(V3_1, "FROM and LATERAL take TABLE(VALUES ...).", "", ""),
    COLUMN_LIST_IN_WITH(V4_0, "A common table may name its columns.", "", ""),
    WITH_INSIDE_WITH(V4_0, "A common table may begin with its own WITH clause.", "", ""),
    IS_BINDS_LOOSELY(
            V4_0,
            "IS NULL applies to the whole sum or comparison before it, where it took the last operand alone.",
            "",
            ""),
    VALUES_AS_A_QUERY(V4_0, "VALUES is a query of its own.", "", ""),

    // Queries
    NULLS_SORT_LAST(
            V4_0,
            "NULL sorts as the largest value: last when ascending, first when descending.",
            "hive.default.nulls.last=false",
            "HIVE-20150"),
    SUBQUERY_SORT_DROPPED(
            V3_1,
            "ORDER BY and SORT BY without LIMIT are ignored in a subquery or view.",
            "hive.remove.orderby.in.subquery=false",
            "HIVE-6348"),
    CARTESIAN_PRODUCTS_ALLOWED(
            V3_1,
            "A join with no equality between its sides is allowed by default.",
            "hive.strict.checks.cartesian.product=true",
            ""),
    LARGE_QUERY_CHECK_SPLIT(
            V3_1,
            "hive.strict.checks.orderby.no.limit and no.partition.filter replace hive.strict.checks.large.query.",
            "",
            ""),
    TOTAL_OF_NO_ROWS(V3_1, "The empty grouping set gives its row even when there is no input.", "", ""),
    GROUPING_ID_IS_BIGINT(V3_1, "grouping__id and grouping() are bigint, and grouping() takes several keys.", "", ""),
    LATERAL_VIEWS_PLANNED_BY_COST(
            V4_0,
            "A query with a lateral view may use what needs the cost-based planner, such as ORDER BY an unselected column.",
            "",
            ""),
    DISTRIBUTE_BY_ERROR_SPELLING(
            V4_0, "The error for DISTRIBUTE BY beside a table function no longer says DISTRUBTE.", "", ""),
    ORDER_BY_BEYOND_THE_SELECT_LIST(
            V3_1, "ORDER BY may use columns and aggregates that SELECT does not name, and positions within *.", "", ""),
    REPEATED_NAMES_NUMBERED(
            V4_0, "A name that SELECT gives twice is numbered, as in id_1, where it was repeated.", "", ""),
    PERCENT_SAMPLE_REFUSED(
            V4_0,
            "TABLESAMPLE by percent or bytes is refused under the input format of Tez, the default engine.",
            "",
            ""),
    FEWER_SUBQUERY_RESTRICTIONS(V3_1, "A subquery in SELECT may have an alias or be part of an expression.", "", ""),
    SUBQUERIES_BESIDE_OR(V3_1, "A condition that has an OR may have more than one subquery.", "", ""),
    SORT_BY_PLANNED_BY_COST(
            V4_0,
            "A query with SORT BY and no LIMIT may use what needs the cost-based planner, such as a scalar subquery.",
            "",
            ""),
    EXISTS_OVER_AN_AGGREGATE(V4_0, "A correlated EXISTS may select an aggregate without GROUP BY.", "", ""),
    DISTINCT_WITH_GROUP_BY(V4_0, "SELECT DISTINCT may be combined with GROUP BY and aggregates.", "", ""),
    AGGREGATES_OF_GROUPING_KEYS(V4_0, "With grouping sets, an aggregate may take a key as its argument.", "", ""),
    SEMI_JOIN_TAKES_ANY_CONDITION(V3_1, "LEFT SEMI JOIN may compare its two sides by more than equality.", "", ""),
    WINDOW_ARGUMENTS_MAY_AGGREGATE(
            V3_1, "A window function may take an aggregate that the query uses nowhere else.", "", ""),
    FRAME_DISTANCE_OF_ZERO(V4_0, "A window frame may be bounded by 0 PRECEDING or 0 FOLLOWING.", "", ""),
    STRICT_OFFSET_CHECK(V4_0, "Strict mode refuses an offset without ORDER BY.", "", ""),

    // Tables, partitions and loading
    MURMUR_BUCKETING(V3_1, "New tables place rows in buckets by a Murmur hash.", "", "HIVE-18910"),
    LOAD_REWRITTEN_AS_INSERT(
            V3_1,
            "LOAD into a bucketed table, or into a partitioned one with no partition named, inserts the file's rows.",
            "",
            ""),
    DYNAMIC_PARTITIONS_NONSTRICT(
            V4_0,
            "An insert needs no static partition column by default.",
            "hive.exec.dynamic.partition.mode=strict",
            ""),
    TABLES_TRANSLATED_TO_EXTERNAL(
            V4_0, "A managed table that is not transactional is made an external table that purges its data.", "", ""),
    DESCRIBE_HEADING_UNPADDED(V3_1, "The column heading of DESCRIBE has no padding and no blank row after it.", "", ""),
    DESCRIBE_HEADING_DROPPED(V4_0, "DESCRIBE FORMATTED begins with the first column, not with a heading.", "", ""),
    COLUMN_STATISTICS_GATHERED(
            V3_1,
            "CREATE TABLE and INSERT keep statistics of columns, and list them in COLUMN_STATS_ACCURATE.",
            "",
            ""),
    CTAS_GATHERS_COLUMN_STATISTICS(
            V4_0, "CREATE TABLE AS SELECT gathers the statistics of columns, as INSERT does.", "", ""),
    ERASURE_CODED_FILES_COUNTED(V4_0, "The statistics of a table include numFilesErasureCoded.", "", ""),
    EMPTY_LOCATIONS_HAVE_STATISTICS(
            V4_0, "An external table over an empty folder starts with statistics of zero.", "", ""),
    EXTERNAL_TABLES_CAN_PURGE(
            V4_0,
            "DROP and TRUNCATE delete the files of an external table that has external.table.purge=true.",
            "",
            ""),
    DATABASES_HAVE_MANAGED_LOCATION(
            V4_0, "A database has a managed location, and DESCRIBE DATABASE has other columns.", "", ""),
    SIGNS_IN_TABLE_NAMES(V4_0, "The quoted name of a table or database may hold spaces and punctuation.", "", ""),
    DDL_FAILURES_HAVE_CODES(V4_0, "A statement that the metastore refuses reports an error code of its own.", "", ""),
    MISSING_TABLES_FAIL_EARLY(
            V4_0,
            "INSERT INTO, CREATE TABLE LIKE and RENAME fail in another phase or with another code when what they name is missing.",
            "",
            ""),
    COLUMN_CONSTRAINTS(
            V3_1, "A column may be declared NOT NULL, UNIQUE or PRIMARY KEY, or with a DEFAULT or CHECK.", "", ""),
    CTAS_TAKES_MORE_CLAUSES(V4_0, "CREATE TABLE AS SELECT can make an external or a partitioned table.", "", ""),
    CTAS_NUMBERS_REPEATED_NAMES(
            V4_0, "CREATE TABLE AS SELECT names a second column a as a_1 instead of failing.", "", ""),
    LIKE_SETS_BUCKETING_VERSION(
            V4_0, "A table made by CREATE TABLE LIKE buckets by the Murmur hash, as other new tables do.", "", ""),
    TEMPORARY_TABLES_HAVE_PARTITIONS(V4_0, "A temporary table may be partitioned.", "", ""),
    VIEWS_WITHOUT_TABLES(V3_1, "The query of a view needs no FROM clause.", "", ""),
    TRUNCATE_WITHOUT_TABLE(V4_0, "The word TABLE in TRUNCATE TABLE may be left out.", "", ""),
    MSCK_DROPS_PARTITIONS(V3_1, "MSCK REPAIR takes ADD, DROP or SYNC PARTITIONS.", "", "HIVE-17824"),
    CASCADE_ERROR_HAS_CODE(V3_1, "CASCADE on a table without partitions is error 10410.", "", ""),
    NESTED_TYPES_CHANGE_FREELY(V3_1, "ALTER TABLE may change the types inside an array, map or struct column.", "", ""),
    ORC_COLUMNS_BY_POSITION(
            V4_0, "Columns of ORC files are matched by position, so a renamed column keeps its values.", "", ""),
    TYPED_VALUES(
            V3_1,
            "VALUES takes expressions of a common type in each column, and no longer just literals that are read as text.",
            "",
            ""),
    PARTITION_CLAUSE_OPTIONAL(V3_1, "INSERT and ANALYZE need no PARTITION clause for a partitioned table.", "", ""),
    PARTITION_VALUES_ARE_CAST(
            V4_0,
            "A dynamic INSERT and MSCK name a partition by its value cast to the column's type: 3, not 03.",
            "",
            ""),
    TIMESTAMP_PARTITION_NAMES(
            V3_1, "The name of a timestamp partition no longer ends in .0 for a whole second.", "", ""),
    NO_EMPTY_FILES(V4_0, "A task or bucket without rows writes no file, since Tez is the default engine.", "", ""),
    MSCK_REFUSES_MISNAMED_FOLDERS(
            V3_1,
            "MSCK fails on a folder that is not named for a partition column, instead of passing over it.",
            "hive.msck.path.validation=skip",
            ""),

    // Commands and settings
    SETTINGS_REMOVED_IN_3_1(
            V3_1, "Some settings are gone, such as hive.stats.fetch.partition.stats, and SET refuses them.", "", ""),
    SETTINGS_REMOVED_IN_4_0(
            V4_0,
            "Some settings are gone, such as hive.optimize.sort.dynamic.partition and those for Spark, and SET refuses them.",
            "",
            ""),
    SHOW_TAKES_SQL_PATTERNS(
            V4_0, "SHOW TABLES, VIEWS, DATABASES and FUNCTIONS match with % and _ instead of * and |.", "", ""),
    SHOW_COLUMNS_SORTS_AND_FILTERS(V3_1, "SHOW COLUMNS takes a pattern, and lists the columns by name.", "", ""),
    SHOW_COLUMNS_KEEPS_ORDER(V4_0, "SHOW COLUMNS lists the columns in the table's order again.", "", ""),
    SHOW_PARTITIONS_FILTERS(V4_0, "SHOW PARTITIONS takes WHERE, ORDER BY and LIMIT.", "", ""),
    SHOW_CREATE_QUOTES_MORE(
            V4_0, "SHOW CREATE TABLE quotes struct fields, bucket columns and the database by themselves.", "", ""),
    ONE_PROPERTY_SHOWS_ITS_NAME(
            V4_0, "SHOW TBLPROPERTIES for one key gives the key and the value, not the value alone.", "", ""),
    SET_FAILURES_HAVE_A_STATE(
            V4_0, "Every refused SET has the SQL state of a semantic error, that of an unset variable too.", "", ""),
    DFS_TAKES_QUOTES(V3_1, "Quotes around an argument of dfs are taken off, and may hold spaces.", "", ""),

    // The text format
    COLLECTION_DELIM_SPELLING(
            V3_1,
            "The SerDe property colelction.delim is spelled collection.delim, and the old one is ignored.",
            "",
            ""),
    PADDED_DECIMAL_FIELDS(
            V4_0,
            "A decimal in a text file may have blanks around it, or be written as .5e1 is; both were NULL.",
            "",
            ""),
    NUL_PADS_CHAR_KEYS(
            V4_0,
            "In a text file, two char keys of a map are one if they differ only by NUL bytes before their padding.",
            "",
            ""),
    STRICT_BASE64_FIELDS(
            V4_0,
            "Binary in a text file is written as Base64 without padding, and is decoded only if it is strict Base64.",
            "",
            ""),

    // Types, casts and operators
    FUNCTIONS_ADDED_IN_3_1(
            V3_1, "There are more built-in functions, such as murmur_hash, width_bucket and istrue.", "", ""),
    FUNCTIONS_ADDED_IN_4_0(
            V4_0, "There are more built-in functions, such as typeof, quote and array_distinct.", "", ""),
    MORE_COMMON_TYPES(
            V3_1,
            "In CASE, if, coalesce and array a date mixes with a timestamp, and a char or varchar keeps its type beside a number, a date or its like.",
            "",
            ""),
    FALSE_WORDS_CAST_TO_FALSE(
            V3_1, "The strings false, off, no and 0 cast to false, as only the empty string did before.", "", ""),
    DECIMAL_TEXT_KEEPS_SCALE(V4_0, "A decimal that becomes a string keeps the trailing zeros of its scale.", "", ""),
    WIDE_DECIMALS_CAST_TO_STRING(
            V4_0,
            "A decimal cast to string keeps all its digits, where more than 20 before the point gave NULL and 18 were kept after it.",
            "",
            ""),
    COMPLEX_EQUALITY(V4_0, "Arrays, maps and structs of one type can be compared for equality.", "", ""),
    STRICT_TIMESTAMP_CONVERSION(
            V4_0,
            "Casts and comparisons between numbers and dates or timestamps are refused.",
            "hive.strict.timestamp.conversion=false",
            "HIVE-24157"),
    MORE_UNSAFE_COMPARISONS(
            V4_0,
            "More comparisons are refused as unsafe: decimal with text, and bigint with char, varchar, double or a string literal.",
            "hive.strict.checks.type.safety=false",
            ""),
    BIGINT_COMPARES_WITH_DOUBLE(V3_1, "Comparing a bigint with a double is no longer refused as unsafe.", "", ""),
    IN_COMPARES_LIKE_EQUALS(
            V3_1, "IN compares mixed types as = does, where it used to compare them as strings.", "", ""),
    LOGIC_CONVERTS_OPERANDS(V4_0, "AND, OR and NOT cast an operand that is not a boolean, instead of failing.", "", ""),
    NVL_IS_COALESCE(V4_0, "nvl takes any number of arguments, as coalesce does.", "", ""),
    INTEGER_CAST_TRIMS(V3_1, "A cast from text to an integer ignores spaces around the digits.", "", "HIVE-17782"),
    TIMESTAMP_OVERFLOW_IS_NULL(
            V3_1, "A timestamp whose seconds do not fit the integer type casts to NULL instead of wrapping.", "", ""),
    TRUNC_KEEPS_PRECISION(
            V4_0, "trunc of a decimal has the precision and scale that it needs, not decimal(38,18).", "", ""),
    NULL_OPERAND_KEEPS_TYPE(V3_1, "Arithmetic on a bare NULL has the type of the other operand, not double.", "", ""),
    GREATEST_OF_NULL_KEEPS_TYPE(
            V4_0,
            "greatest and least of a bare NULL have the type of the other arguments, not double or string.",
            "",
            ""),
    DECIMAL_CONSTANT_KEEPS_TYPE(
            V4_0,
            "In arithmetic a decimal constant counts with the precision and scale of its type, not of its value.",
            "",
            ""),
    TIMESTAMP_AS_DOUBLE_DROPS_FRACTION(
            V4_0, "A timestamp cast to float or double loses its fraction of a second.", "", ""),
    IN_BECOMES_OR(
            V4_0,
            "IN compares rows field by field, so that fields are converted and a NULL field gives NULL, and ignores a word listed for a numeric column.",
            "",
            ""),
    NUMBER_EQUALS_WORD_IS_NULL(
            V4_0,
            "A numeric column = a string literal that is no number gives NULL, not false, and padded digits are a number.",
            "",
            ""),
    DECIMAL_COLUMN_READS_TEXT_AS_DECIMAL(
            V3_1,
            "A string literal beside a decimal column is read as a decimal, where both were compared as doubles.",
            "",
            ""),
    LONG_LITERAL_IS_NOT_CUT_TO_CHAR(
            V4_0,
            "A string literal is no longer cut to the length of the char column that it is compared with.",
            "",
            ""),
    NOT_BETWEEN_NULL_IS_NULL(
            V4_0, "NOT BETWEEN with a NULL upper bound is NULL even for a value below the lower bound.", "", ""),
    BETWEEN_IS_TWO_COMPARISONS(
            V4_0,
            "BETWEEN with a constant NULL for its lower bound is false, not NULL, for a value above the upper bound.",
            "",
            ""),
    NULL_SAFE_EQUALS_CONVERTS_FIRST(
            V4_0, "For <=>, a value that cannot be converted counts as NULL, where it made the result NULL.", "", ""),
    CASE_KEYS_OF_TEXT_ARE_TEXT(V4_0, "CASE of a string compares its numeric keys as text, not as numbers.", "", ""),
    INTERVAL_CASTS_TO_STRING(V4_0, "An interval can be cast to a string.", "", ""),
    LOOSER_DECIMAL_TEXT(
            V4_0,
            "A cast to decimal reads text that is padded with tabs, and a fraction such as .5 with a space or an exponent after it.",
            "",
            ""),

    // Dates and times
    JAVA_TIME_PARSING(
            V3_1,
            "Casts roll any month or day that is out of range over, and read ISO timestamps, zones and years of any length.",
            "",
            ""),
    STRICT_DATE_PARSING(
            V4_0,
            "Text is read anew as a date or time: a field out of range gives NULL instead of rolling over, trailing letters are ignored, and a bare time is today's.",
            "",
            "HIVE-25306"),
    PROLEPTIC_CALENDAR(V3_1, "Dates before October 1582 are Gregorian, not Julian.", "", ""),
    SIGNED_YEARS(V4_0, "A year before 1 prints as zero or with a minus sign, not as its number in the era BC.", "", ""),
    DATE_PLUS_INTEGER(V4_0, "An int can be added to a date, or taken from it, as a number of days.", "", ""),
    UNIX_TIME_IN_SESSION_ZONE(
            V4_0, "unix_timestamp and from_unixtime work in the session's time zone, not in UTC.", "", ""),
    DATE_TIME_FORMATTER(
            V4_0,
            "Date patterns are those of DateTimeFormatter: some letters change meaning, and the whole text must match.",
            "hive.datetime.formatter=SIMPLE",
            "HIVE-25576"),
    PROLEPTIC_DATE_FUNCTIONS(
            V4_0,
            "year, month, day, weekofyear and the month functions no longer shift dates before October 1582.",
            "",
            ""),
    DATE_PARTS_REFUSE_NUMBERS(
            V3_1, "year, hour and their kin refuse a number, which they used to read as text.", "", ""),
    TIME_PARTS_READ_TIMESTAMPS(
            V3_1,
            "hour, minute and second read text as a cast does: a bare date gives 0, and a bare time no longer matches.",
            "",
            ""),
    DATE_FUNCTIONS_CHECK_GROUPS(
            V4_0,
            "datediff and from_unixtime check their arguments anew: error codes change, and from_unixtime takes only int and bigint.",
            "",
            ""),
    ADD_MONTHS_TAKES_PATTERN(V3_1, "add_months takes a third argument, the pattern of its result.", "", ""),
    JAVA_TIME_ZONE_RULES(
            V3_1,
            "Zone shifts take the first of an hour that comes twice, and use local mean time for early dates.",
            "",
            ""),
    BAD_PATTERN_PARSES_TO_NULL(
            V4_0, "unix_timestamp gives NULL for a pattern that is not valid, instead of failing.", "", ""),
    UNIX_TIME_ROUNDS_DOWN(
            V3_1, "unix_timestamp rounds a timestamp before 1970 down to its second, not toward zero.", "", ""),
    BARE_NULL_REFUSED_AS_TIMESTAMP(V3_1, "hour, minute, second and add_months refuse a NULL that has no type.", "", ""),
    BARE_NULL_TAKEN_AS_TIMESTAMP(
            V4_0, "hour, minute, second and add_months take a NULL that has no type again.", "", ""),

    // Other functions
    ARCS_OUTSIDE_DOMAIN_ARE_NULL(
            V3_1, "asin and acos of a number beyond -1 or 1 are NULL, where they were NaN.", "", ""),
    ROUND_TAKES_PLACES_FROM_COLUMN(
            V3_1, "round and bround take places that are not a constant, unless they round a decimal.", "", ""),
    SAMPLE_VARIANCE_OF_ONE_ROW_IS_NULL(
            V3_1, "var_samp and stddev_samp of one row are NULL, where they were 0.", "", ""),
    MASK_HASH_USES_SHA256(V3_1, "mask_hash gives a SHA-256 hash, where it gave MD5.", "", ""),
    MASKED_YEARS_COUNT_FROM_ZERO(
            V3_1, "The year that mask puts in a date counts from 0, where it counted from 1900.", "", ""),
    MASK_HIDES_ZERO(V4_0, "The mask functions hide the number 0 as they do any other digit.", "", ""),
    SUBSTR_TAKES_BIGINT(V4_0, "substr takes a bigint for its position and length.", "", ""),
    TRIM_TAKES_CHARACTERS(V4_0, "trim, ltrim and rtrim take the characters to remove, and an untyped NULL.", "", ""),
    INSTR_TAKES_POSITION_AND_OCCURRENCE(
            V4_0,
            "instr takes a position and an occurrence, counts an emoji as two, and finds nothing in an empty string.",
            "",
            ""),
    INITCAP_BREAKS_AT_ASCII_SPACES(V4_0, "initcap starts a word only after ASCII white space.", "", ""),
    LIKE_CROSSES_LINES(
            V4_0, "Every wildcard of LIKE matches a line break, as only a leading or trailing % did.", "", ""),
    CONV_OF_EMPTY_IS_NULL(V4_0, "conv of an empty string is NULL, where it failed.", "", ""),
    STACK_PADS_WITH_NULL(
            V4_0, "stack fills short rows with NULL, where it kept old values, lost others or failed.", "", ""),
    ARGUMENT_ERRORS_GAIN_CODES(V4_0, "lower, upper and split of a complex value fail with an error code.", "", ""),
    CONCAT_WRITES_BOOLEANS_IN_UPPER_CASE(
            V3_1, "concat writes a boolean as TRUE or FALSE, where it wrote true or false.", "", ""),
    CONCAT_AND_SUBSTRING_CAST_TO_STRING(
            V4_0,
            "concat and substring cast their first argument to string, so a binary no longer gives a binary.",
            "",
            ""),
    ;

    /** The setting under which the reference engine behaves as if the changes that it lists by name had not been made. */
    public static final String UNDONE_ON_REFERENCE = "hqlcheck.undo";

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final HiveLine line;
    private final String sentence;
    private final String undoneBy;
    private final String ticket;

    Change(HiveLine line, String sentence, String undoneBy, String ticket) {
        this.line = line;
        this.sentence = sentence;
        this.undoneBy = undoneBy;
        this.ticket = ticket;
    }

    public static Optional<Change> named(String id) {
        return Arrays.stream(values()).filter(change -> change.id().equals(id)).findFirst();
    }

    /** The name that users see, such as {@code nulls-sort-last}. */
    public String id() {
        return id;
    }

    public HiveLine line() {
        return line;
    }

    public String sentence() {
        return sentence;
    }

    public Optional<Setting> undoneBy() {
        return undoneBy.isEmpty() ? Optional.empty() : Optional.of(Setting.parse(undoneBy));
    }

    /** How to rewrite a script that the change breaks. */
    public Optional<String> advice() {
        return Advice.on(this);
    }

    public Optional<String> ticket() {
        return ticket.isEmpty() ? Optional.empty() : Optional.of(ticket);
    }
}
