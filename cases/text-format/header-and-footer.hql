-- Lines skipped at the ends of each file.
--! tags text-format

CREATE TABLE headed (id INT, s STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
TBLPROPERTIES ('skip.header.line.count'='1');
--! file header-is-skipped.txt
--| "id,s\n"
--| "1,a\n"
LOAD DATA LOCAL INPATH '${files}/header-is-skipped.txt' INTO TABLE headed;

--! case header-is-skipped
SELECT * FROM headed;
--! expect rows (id int, s string)
--| 1, "a"

--! file blank-line-counts-as-the-header.txt
--| "\n"
--| "id,s\n"
--| "1,a\n"
LOAD DATA LOCAL INPATH '${files}/blank-line-counts-as-the-header.txt' OVERWRITE INTO TABLE headed;

--! case blank-line-counts-as-the-header
SELECT * FROM headed;
--! expect rows (id int, s string)
--| null, "s"
--| 1, "a"

--! file header-alone-leaves-no-rows.txt
--| "id,s"
LOAD DATA LOCAL INPATH '${files}/header-alone-leaves-no-rows.txt' OVERWRITE INTO TABLE headed;

--! case header-alone-leaves-no-rows
SELECT * FROM headed;
--! expect rows (id int, s string)

--! file header-ended-by-cr.txt
--| "id,s\r1,a\r"
LOAD DATA LOCAL INPATH '${files}/header-ended-by-cr.txt' OVERWRITE INTO TABLE headed;

--! case header-ended-by-cr
SELECT * FROM headed;
--! expect rows (id int, s string)
--| 1, "a"

--! file second-file.txt
--| "id,s\n"
--| "2,b\n"
LOAD DATA LOCAL INPATH '${files}/second-file.txt' INTO TABLE headed;

--! case each-file-has-its-own-header
SELECT * FROM headed;
--! expect rows (id int, s string)
--| 1, "a"
--| 2, "b"

CREATE TABLE footed (id INT, s STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
TBLPROPERTIES ('skip.footer.line.count'='1');
--! file footer-is-skipped.txt
--| "1,a\n"
--| "total,1\n"
LOAD DATA LOCAL INPATH '${files}/footer-is-skipped.txt' INTO TABLE footed;

--! case footer-is-skipped
SELECT * FROM footed;
--! expect rows (id int, s string)
--| 1, "a"

--! file footer-without-a-newline.txt
--| "1,a\n"
--| "total,1"
LOAD DATA LOCAL INPATH '${files}/footer-without-a-newline.txt' OVERWRITE INTO TABLE footed;

--! case footer-without-a-newline
SELECT * FROM footed;
--! expect rows (id int, s string)
--| 1, "a"

--! file trailing-blank-line-counts-as-the-footer.txt
--| "1,a\n"
--| "total,1\n"
--| "\n"
LOAD DATA LOCAL INPATH '${files}/trailing-blank-line-counts-as-the-footer.txt' OVERWRITE INTO TABLE footed;

--! case trailing-blank-line-counts-as-the-footer
SELECT * FROM footed;
--! expect rows (id int, s string)
--| 1, "a"
--| null, "1"

CREATE TABLE framed (id INT)
TBLPROPERTIES ('skip.header.line.count'='2', 'skip.footer.line.count'='2');
--! file two-lines-at-each-end.txt
--| "1\n"
--| "2\n"
--| "3\n"
--| "4\n"
--| "5\n"
LOAD DATA LOCAL INPATH '${files}/two-lines-at-each-end.txt' INTO TABLE framed;

--! case two-lines-at-each-end
SELECT * FROM framed;
--! expect rows (id int)
--| 3

--! file header-and-footer-overlap.txt
--| "1\n"
--| "2\n"
--| "3\n"
LOAD DATA LOCAL INPATH '${files}/header-and-footer-overlap.txt' OVERWRITE INTO TABLE framed;

--! case header-and-footer-overlap
SELECT * FROM framed;
--! expect rows (id int)

CREATE TABLE negative (id INT)
TBLPROPERTIES ('skip.header.line.count'='-1', 'skip.footer.line.count'='0');
--! file counts-below-one-skip-nothing.txt
--| "1\n"
--| "2\n"
LOAD DATA LOCAL INPATH '${files}/counts-below-one-skip-nothing.txt' INTO TABLE negative;

--! case counts-below-one-skip-nothing
SELECT * FROM negative;
--! expect rows (id int)
--| 1
--| 2
