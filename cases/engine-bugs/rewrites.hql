-- Calls that some release rewrites, or carries out, wrongly.
--! tags engine-bug

CREATE TABLE operands (id INT, absent INT, flag BOOLEAN, price DECIMAL(5,2), whole DECIMAL(38,0), initial CHAR(1), word STRING, clock STRING, iso STRING, bytes BINARY, nothing DECIMAL(4,4))
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
--! given operands
--| 65, null, false, 0.50, 1, "a", "abc", "10:11:12", "2020-02-29T10:11:12", "YQ==", 0.0000

--! case in-over-decimals-of-two-scales
--! confirmed-with hive.cbo.enable=false
SELECT price IN (id, whole) AS found FROM operands;
--! expect rows (found boolean)
--| true

--! case char-beside-a-bare-null
--! confirmed-with hive.cbo.enable=false
SELECT initial IN (NULL, initial) AS found FROM operands;
--! expect rows (found boolean)
--| true

--! case char-column-against-a-longer-char
--! confirmed-with hive.cbo.enable=false
SELECT CASE initial WHEN CAST('abc' AS CHAR(5)) THEN 'same' ELSE word END AS chosen, initial = CAST('abc' AS CHAR(5)) AS same FROM operands;
--! expect rows (chosen string, same boolean)
--| "abc", false

--! case chosen-branch-takes-the-common-type
--! confirmed-with hive.cbo.enable=false, hive.optimize.constant.propagation=false
SELECT price < CASE WHEN false THEN CAST('999' AS DECIMAL(38,0)) ELSE price END AS rounded_up FROM operands;
--! expect rows (rounded_up boolean)
--| true

--! case and-false-is-false
--! confirmed-with hive.cbo.enable=false
SELECT flag AND least(true, false) AS result FROM operands;
--! expect rows (result boolean)
--| false

--! case false-and-null-is-false
--! confirmed-with hive.optimize.constant.propagation=false
SELECT flag AND CAST(NULL AS BOOLEAN) AS result, id <=> absent AS same FROM operands;
--! expect rows (result boolean, same boolean)
--| false, false

--! case null-safe-equals-over-case
--! confirmed-with hive.optimize.constant.propagation=false
SELECT (CASE WHEN flag THEN id END) <=> id AS same FROM operands;
--! expect rows (same boolean)
--| false

--! case call-that-gives-null-is-null
--! confirmed-with hive.cbo.enable=false
SELECT CAST(word AS DATE) IS NOT NULL AS is_date, (whole / nothing) IS NOT NULL AS divides FROM operands;
--! expect rows (is_date boolean, divides boolean)
--| false, false

--! case to-date-of-a-bare-time
--! confirmed-with hive.cbo.enable=false
SELECT to_date(clock) IS NULL AS failed, length(CAST(to_date(clock) AS STRING)) AS size FROM operands;
--! expect rows (failed boolean, size int)
--| true, null

--! case binary-in-constants
SELECT bytes IN (CAST('a' AS BINARY), CAST('b' AS BINARY)) AS found FROM operands;
--! expect rows (found boolean)
--| true

-- The older optimizers leave a statement that has <=> to the planner before them.
--! case answer-beside-what-the-optimizer-cannot-plan
SELECT quarter(iso) AS season, id <=> id AS same FROM operands;
--! expect rows (season int, same boolean)
--| 1, true

--! case sorting-leaves-an-equal-array-alone
--! confirmed-with hive.cache.expr.evaluation=false
SELECT sort_array(array('b', 'a')) AS sorted, array('b', 'a')[0] AS head FROM operands;
--! expect rows (sorted array<string>, head string)
--| ["a", "b"], "b"

--! case row-of-nulls-in-rows
--! confirmed-with hive.optimize.point.lookup=false
--! change in-becomes-or
SELECT (absent, id) IN ((1, 65), (2, 66)) AS found FROM operands;
--! expect rows (found boolean)
--| null
--! expect on ..3.1 rows (found boolean)
--| false

--! case answer-beside-a-constant-that-overflows
--! control answer-beside-what-the-optimizer-cannot-plan
--! change between-is-two-comparisons
--! change fractions-are-decimal-literals
SELECT id BETWEEN NULL AND 1 AS within_range, CAST(1.0E19D AS TINYINT) AS wrapped FROM operands;
--! expect rows (within_range boolean, wrapped tinyint)
--| false, -1
--! expect on 2.3..3.1 rows (within_range boolean, wrapped tinyint)
--| null, -1
--! expect on ..2.1 error parse

--! case conv-of-a-negative-number
--! reasoned With a positive base conv reads the number as unsigned, and these are the digits of 2^64 - 2147483649.
SELECT conv('-2147483649', 10, 36) AS digits FROM operands;
--! expect rows (digits string)
--| "3W5E1116M8FSV"

--! case cast-of-a-cast
--! control answer-beside-what-the-optimizer-cannot-plan
--! change fractions-are-decimal-literals
--! confirmed-with hive.cbo.enable=false
SELECT CAST(CAST(id * 1.0E308D AS STRING) AS TINYINT) AS number FROM operands;
--! expect rows (number tinyint)
--| null
--! expect on ..2.1 error parse

--! case hash-of-a-timestamp-past-9999
SELECT hash(DATE '9999-12-31' + INTERVAL '1' DAY) AS code FROM operands;
--! expect rows (code int)
--| -1073934240

--! case varchar-among-constants-with-a-null
SELECT CAST('a' AS VARCHAR(1)) IN (CAST(NULL AS VARCHAR(30)), CAST('' AS VARCHAR(5))) AS a, CAST('' AS VARCHAR(30)) IN (CAST(NULL AS VARCHAR(30)), NULL) AS b FROM operands;
--! expect rows (a boolean, b boolean)
--| null, null

--! case cast-of-a-remainder
--! confirmed-with hive.cbo.enable=false
SELECT CAST(nothing % id AS DECIMAL) AS rest FROM operands;
--! expect rows (rest decimal(10,0))
--| 0

CREATE TABLE switches (id INT, lit BOOLEAN);
--! given switches
--| 1, true
--| 2, null

--! case null-test-of-a-negation
SELECT id FROM switches WHERE (NOT lit) IS NULL;
--! expect rows (id int)
--| 2
