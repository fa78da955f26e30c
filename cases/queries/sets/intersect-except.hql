-- INTERSECT and EXCEPT, in which NULL equals NULL.
--! tags queries, set-operation

CREATE TABLE lefts (n INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

--! file lefts.txt
--| "1\n"
--| "1\n"
--| "1\n"
--| "2\n"
--| "3\n"
--| "\\N\n"
--| "\\N\n"
LOAD DATA LOCAL INPATH '${files}/lefts.txt' INTO TABLE lefts;

CREATE TABLE rights (m INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

--! file rights.txt
--| "1\n"
--| "1\n"
--| "3\n"
--| "4\n"
--| "\\N\n"
LOAD DATA LOCAL INPATH '${files}/rights.txt' INTO TABLE rights;

--! case intersect-keeps-one-of-each
SELECT n FROM lefts INTERSECT SELECT m FROM rights;
--! expect rows (n int)
--| 1
--| 3
--| null

--! case intersect-all-keeps-the-smaller-count
SELECT n FROM lefts INTERSECT ALL SELECT m FROM rights;
--! expect rows (n int)
--| 1
--| 1
--| 3
--| null

--! case except-drops-every-copy
SELECT n FROM lefts EXCEPT SELECT m FROM rights;
--! expect rows (n int)
--| 2

--! case except-all-subtracts-counts
SELECT n FROM lefts EXCEPT ALL SELECT m FROM rights;
--! expect rows (n int)
--| 1
--| 2
--| null

--! case minus-is-except
SELECT m FROM rights MINUS SELECT n FROM lefts;
--! expect rows (m int)
--| 4

SET hive.cbo.enable=false;

--! case needs-the-cost-based-planner
--! control intersect-keeps-one-of-each
SELECT n FROM lefts INTERSECT SELECT m FROM rights;
--! expect error semantic
