-- A year of nine digits is more milliseconds than a vectorized job can hold.
--! tags engine-bug

SET hive.fetch.task.conversion=none;

CREATE TABLE moments (id INT, t TIMESTAMP)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|';
--! file moments.txt
--| "1|999999999-01-01 00:00:00\n"
LOAD DATA LOCAL INPATH '${files}/moments.txt' INTO TABLE moments;

--! case year-of-nine-digits
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT id FROM moments WHERE t IS NULL OR t > TIMESTAMP '2000-01-01 00:00:00';
--! expect rows (id int)
--| 1
