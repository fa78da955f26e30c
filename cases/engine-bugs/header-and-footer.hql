-- A Tez job finds the header and the footer of a file in a way of its own.
--! tags engine-bug

SET hive.fetch.task.conversion=none;

CREATE TABLE carriage_return (n INT)
TBLPROPERTIES ('skip.header.line.count'='1');
--! file carriage-return.txt
--| "0\r1\r"
LOAD DATA LOCAL INPATH '${files}/carriage-return.txt' INTO TABLE carriage_return;

--! case carriage-return
--! confirmed-with hive.fetch.task.conversion=more
SELECT * FROM carriage_return;
--! expect rows (n int)
--| 1

CREATE TABLE nothing_but_footer (s STRING)
TBLPROPERTIES ('skip.footer.line.count'='2');
--! file nothing-but-footer.txt
--| "\n"
LOAD DATA LOCAL INPATH '${files}/nothing-but-footer.txt' INTO TABLE nothing_but_footer;

--! case nothing-but-footer
--! confirmed-with hive.fetch.task.conversion=more
SELECT * FROM nothing_but_footer;
--! expect rows (s string)
