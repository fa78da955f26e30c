-- Bugs that are not the vectorized reader's.
--! tags engine-bug

CREATE TABLE pairs (a INT, b INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|';
--! file pairs.txt
--| "1|1\n"
--| "\\N|\\N\n"
LOAD DATA LOCAL INPATH '${files}/pairs.txt' INTO TABLE pairs;

--! case not-null-beside-null-safe-equality
--! confirmed-with hive.optimize.constant.propagation=false
SELECT x FROM pairs LATERAL VIEW OUTER explode(array(a)) e AS x WHERE x IS NOT NULL AND x <=> b;
--! expect rows (x int)
--| 1

SET hive.fetch.task.conversion=none;

-- No job over a table with last.column.takes.rest is vectorized.
CREATE TABLE piped (a STRING, b STRING)
TBLPROPERTIES ('serialization.format'='|', 'serialization.last.column.takes.rest'='true');
--! file piped.txt
--| "x|y\n"
LOAD DATA LOCAL INPATH '${files}/piped.txt' INTO TABLE piped;

--! case delimiter-in-table-properties
--! confirmed-with hive.fetch.task.conversion=more
SELECT * FROM piped;
--! expect rows (a string, b string)
--| "x", "y"
