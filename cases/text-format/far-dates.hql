-- Where a year of many digits is read at all, its count of days wraps around as an int does.
--! tags text-format

CREATE TABLE days (d DATE);
--! file days.txt
--| "5000000-09-01\n"
--| "50911910-09-01\n"
LOAD DATA LOCAL INPATH '${files}/days.txt' INTO TABLE days;

--! case days-overflow-an-int
--! change java-time-parsing, strict-date-parsing
SELECT * FROM days;
--! expect rows (d date)
--| null
--| null
--! expect on 3.1 rows (d date)
--| "5000000-09-01"
--| "3875026-06-13"
