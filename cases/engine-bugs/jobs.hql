-- What a job reads, writes or hands over is not always what a fetch gives.
--! tags engine-bug

SET hive.fetch.task.conversion=none;

CREATE TABLE moments (t TIMESTAMP);
--! file moments.txt
--| "9999-12-31 24:00:00\n"
--| "10000-01-02 00:00:00\n"
LOAD DATA LOCAL INPATH '${files}/moments.txt' INTO TABLE moments;

--! case year-of-five-digits
--! change java-time-parsing, strict-date-parsing
--! confirmed-with hive.fetch.task.conversion=more
SELECT * FROM moments;
--! expect rows (t timestamp)
--| null
--| "10000-01-02 00:00:00"
--! expect on 3.1 rows (t timestamp)
--| "10000-01-01 00:00:00"
--| "10000-01-02 00:00:00"
--! expect on ..2.3 rows (t timestamp)
--| "10000-01-01 00:00:00"
--| null

CREATE TABLE ancient (t TIMESTAMP);
--! file ancient.txt
--| "0000-10-31 01:07:00\n"
LOAD DATA LOCAL INPATH '${files}/ancient.txt' INTO TABLE ancient;
CREATE TABLE copied AS SELECT * FROM ancient;

--! case timestamp-of-year-zero-inserted
--! reasoned From 4.0 a timestamp can be of year 0, and a copy of a value is that value.
--! change signed-years
SELECT CAST(t AS STRING) AS shown FROM copied;
--! expect rows (shown string)
--| "0000-10-31 01:07:00"
--! expect on ..3.1 rows (shown string)
--| "0001-10-31 01:07:00"

CREATE TABLE piped (a STRING, b STRING)
TBLPROPERTIES ('serialization.format'='|');
--! file piped.txt
--| "x|y\n"
LOAD DATA LOCAL INPATH '${files}/piped.txt' INTO TABLE piped;

--! case delimiter-in-table-properties
--! confirmed-with hive.fetch.task.conversion=more
SELECT * FROM piped;
--! expect rows (a string, b string)
--| "x", "y"

--! case smallint-selected-into-a-new-avro-table
CREATE TABLE narrow STORED AS AVRO AS SELECT CAST(1 AS SMALLINT) AS n;
--! then
SELECT n FROM narrow;
--! expect rows (n int)
--| 1
