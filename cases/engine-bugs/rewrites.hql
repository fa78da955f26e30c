-- Calls that some release rewrites, or carries out, wrongly.
--! tags engine-bug

CREATE TABLE operands (id INT, absent INT, flag BOOLEAN, price DECIMAL(5,2), whole DECIMAL(38,0), initial CHAR(1), word STRING, clock STRING, iso STRING, bytes BINARY)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
--! file operands.txt
--| "65,\\N,false,0.5,1,a,abc,10:11:12,2020-02-29T10:11:12,YQ==\n"
LOAD DATA LOCAL INPATH '${files}/operands.txt' INTO TABLE operands;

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

--! case case-of-a-char-keeps-a-long-key
--! confirmed-with hive.cbo.enable=false
SELECT CASE initial WHEN CAST('abc' AS CHAR(5)) THEN 'same' ELSE word END AS result FROM operands;
--! expect rows (result string)
--| "abc"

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

--! case failed-cast-is-null
--! confirmed-with hive.cbo.enable=false
SELECT CAST(word AS DATE) IS NOT NULL AS worked FROM operands;
--! expect rows (worked boolean)
--| false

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
--! expect on 2.3, 3.1 rows (found boolean)
--| false
