-- A semi join keeps the left rows that match, and never repeats them.
--! tags queries, join

CREATE TABLE staff (id INT, name STRING, dept INT, pay INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

--! file staff.txt
--| "1,ann,10,300\n"
--| "2,bo,10,200\n"
--| "3,cy,20,200\n"
--| "4,di,20,\\N\n"
--| "5,ed,\\N,100\n"
--| "6,flo,30,500\n"
LOAD DATA LOCAL INPATH '${files}/staff.txt' INTO TABLE staff;

CREATE TABLE depts (dept INT, title STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

--! file depts.txt
--| "10,sales\n"
--| "20,ops\n"
--| "40,legal\n"
--| "\\N,unknown\n"
LOAD DATA LOCAL INPATH '${files}/depts.txt' INTO TABLE depts;

--! case semi-keeps-each-left-row-once
SELECT d.title FROM depts d LEFT SEMI JOIN staff s ON d.dept = s.dept;
--! expect rows (title string)
--| "sales"
--| "ops"

--! case semi-with-filter-on-the-right
SELECT d.title FROM depts d LEFT SEMI JOIN staff s ON d.dept = s.dept AND s.pay > 200;
--! expect rows (title string)
--| "sales"

--! case star-has-only-left-columns
SELECT * FROM depts d LEFT SEMI JOIN staff s ON d.dept = s.dept;
--! expect rows (dept int, title string)
--| 10, "sales"
--| 20, "ops"

--! case right-columns-cannot-be-selected
--! control semi-keeps-each-left-row-once
SELECT s.name FROM depts d LEFT SEMI JOIN staff s ON d.dept = s.dept;
--! expect error semantic 10004 "Invalid table alias or column reference"

--! case left-anti-join-is-no-syntax
--! control semi-keeps-each-left-row-once
SELECT d.title FROM depts d LEFT ANTI JOIN staff s ON d.dept = s.dept;
--! expect error parse
