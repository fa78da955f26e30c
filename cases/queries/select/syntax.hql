-- Spellings and precedence, and the syntax that each line added.
--! tags queries, syntax

--! case plain-select
SELECT 1 AS one;
--! expect rows (one int)
--| 1

--! case comparison-binds-tighter-than-equality
SELECT 1 < 2 = true AS l, true = 1 < 2 AS r;
--! expect rows (l boolean, r boolean)
--| true, true

--! case not-binds-looser-than-comparison
SELECT NOT 1 = 2 AS negated, ! true AS bang, 1 ! IN (2) AS outside;
--! expect rows (negated boolean, bang boolean, outside boolean)
--| true, false, true

--! case caret-binds-tightest-and-bar-loosest
--! control not-binds-looser-than-comparison
--! change operators-added-in-2-3
SELECT 2 * 3 ^ 1 AS caret, 1 | 2 & 4 AS bar, 1 + 2 || 3 AS joined;
--! expect rows (caret int, bar int, joined string)
--| 4, 1, "33"
--! expect on ..2.1 error parse

--! case is-null-after-a-sum
--! control plain-select
--! change is-binds-loosely
SELECT 1 + NULL IS NULL AS missing;
--! expect rows (missing boolean)
--| true
--! expect on ..3.1 error semantic 10014 "Wrong arguments"

--! case is-null-after-a-comparison
--! change is-binds-loosely
SELECT false = 1 IS NULL AS result;
--! expect rows (result boolean)
--| false
--! expect on ..3.1 rows (result boolean)
--| true

--! case adjacent-strings-join
SELECT 'a' "b" 'c''d' AS s;
--! expect rows (s string)
--| "abcd"

--! case unit-after-a-number-is-no-alias
--! change operators-added-in-2-3
SELECT 1 day;
--! expect rows (_c0 interval_day_time)
--| "1 00:00:00.000000000"
--! expect on ..2.1 rows (day int)
--| 1

--! case name-may-start-with-a-digit
SELECT 1 AS 1st, 2 AS `a``b`;
--! expect rows (1st int, `a``b` int)
--| 1, 2

--! case name-may-not-start-with-an-underscore
--! control plain-select
SELECT 1 AS _a;
--! expect error parse

--! case alias-may-not-be-a-string
--! control plain-select
SELECT 1 AS 'one';
--! expect error parse

--! case fraction-needs-a-leading-digit
--! control plain-select
SELECT .5;
--! expect error parse

--! case whole-query-in-parentheses
--! control name-may-start-with-a-digit
--! change queries-nest-freely
((SELECT 1 AS one));
--! expect rows (one int)
--| 1
--! expect on ..2.1 error parse

--! case where-without-from
SELECT 1 AS one WHERE false;
--! expect rows (one int)

--! case star-without-from
--! control plain-select
SELECT *;
--! expect error semantic "Invalid column reference"

--! case unique-as-a-name
--! control plain-select
--! change words-reserved-in-3-1
SELECT 1 AS unique;
--! expect error parse
--! expect on ..2.3 rows (unique int)
--| 1

--! case real-as-a-name
--! control plain-select
--! change words-reserved-in-4-0
SELECT 1 AS real;
--! expect error parse
--! expect on ..3.1 rows (real int)
--| 1

--! case numeric-as-a-type
--! control plain-select
--! change type-names-added-in-3-1
SELECT CAST(1.5 AS NUMERIC(3,1)) AS n;
--! expect rows (n decimal(3,1))
--| 1.5
--! expect on ..2.3 error parse

--! case real-as-a-type
--! control plain-select
--! change real-means-float
SELECT CAST(1 AS REAL) AS r;
--! expect rows (r float)
--| 1.0
--! expect on ..3.1 error parse

--! case is-distinct-from
--! control plain-select
--! change predicates-added-in-3-1
SELECT 1 IS DISTINCT FROM NULL AS differs;
--! expect rows (differs boolean)
--| true
--! expect on ..2.3 error parse

--! case is-unknown
--! control plain-select
--! change is-unknown
SELECT NULL IS UNKNOWN AS unsure;
--! expect rows (unsure boolean)
--| true
--! expect on ..3.1 error parse

--! case trim-from
--! control plain-select
--! change trim-from
SELECT TRIM(LEADING 'x' FROM 'xax') AS trimmed;
--! expect rows (trimmed string)
--| "ax"
--! expect on ..3.1 error parse

--! case values-as-a-query
--! control plain-select
--! change values-as-a-query
VALUES (1 AS n, 'a' AS s), (2, 'b');
--! expect rows (n int, s string)
--| 1, "a"
--| 2, "b"
--! expect on ..3.1 error parse

--! case aggregate-of-an-exploded-array
SELECT max(n) AS top FROM (SELECT explode(array(1, 2, 4, 8)) AS n) t;
--! expect rows (top int)
--| 8

--! case within-group
--! control aggregate-of-an-exploded-array
--! change within-group
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY n) AS median
FROM (SELECT explode(array(1, 2, 4, 8)) AS n) t;
--! expect rows (median double)
--| 3.0
--! expect on ..3.1 error parse

--! case join-of-an-exploded-array
SELECT a.n FROM (SELECT explode(array(1, 2, NULL)) AS n) a JOIN (SELECT 1 AS m) b ON a.n = b.m;
--! expect rows (n int)
--| 1

--! case anti-alone-names-no-join
--! control join-of-an-exploded-array
SELECT a.n FROM (SELECT explode(array(1, 2, NULL)) AS n) a ANTI JOIN (SELECT 1 AS m) b ON a.n = b.m;
--! expect error parse

--! case first-join-in-parentheses
SELECT a.n FROM ((SELECT 1 AS n) a JOIN (SELECT 1 AS m) b ON a.n = b.m);
--! expect rows (n int)
--| 1

--! case second-sign-in-parentheses
SELECT -(-1) AS a, 1 - -1 AS b;
--! expect rows (a int, b int)
--| 1, 2

--! case sign-after-a-sign
--! control second-sign-in-parentheses
SELECT - -1 AS a;
--! expect error semantic 10014 "Wrong arguments"
