-- How a file is cut into lines.
--! tags text-format

CREATE TABLE pairs (s STRING, n INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
--! file blank-line-is-a-row.txt
--| "a,1\n"
--| "\n"
--| "b,2\n"
--| "\n"
LOAD DATA LOCAL INPATH '${files}/blank-line-is-a-row.txt' INTO TABLE pairs;

--! case blank-line-is-a-row
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "a", 1
--| "", null
--| "b", 2
--| "", null

--! case blank-line-holds-an-empty-string
SELECT length(s) AS size, n FROM pairs WHERE n IS NULL;
--! expect rows (size int, n int)
--| 0, null
--| 0, null

--! file crlf-ends-a-line.txt
--| "a,1\r\n"
--| "b,2\r\n"
LOAD DATA LOCAL INPATH '${files}/crlf-ends-a-line.txt' OVERWRITE INTO TABLE pairs;

--! case crlf-ends-a-line
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "a", 1
--| "b", 2

--! file cr-alone-ends-a-line.txt
--| "a,1\rb,2\r"
LOAD DATA LOCAL INPATH '${files}/cr-alone-ends-a-line.txt' OVERWRITE INTO TABLE pairs;

--! case cr-alone-ends-a-line
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "a", 1
--| "b", 2

--! file lf-then-cr-is-two-line-ends.txt
--| "a,1\n"
--| "\rb,2\n"
LOAD DATA LOCAL INPATH '${files}/lf-then-cr-is-two-line-ends.txt' OVERWRITE INTO TABLE pairs;

--! case lf-then-cr-is-two-line-ends
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "a", 1
--| "", null
--| "b", 2

--! file last-line-needs-no-newline.txt
--| "a,1\n"
--| "b,2"
LOAD DATA LOCAL INPATH '${files}/last-line-needs-no-newline.txt' OVERWRITE INTO TABLE pairs;

--! case last-line-needs-no-newline
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "a", 1
--| "b", 2

--! file quotes-protect-nothing.txt
--| "\"a,b\",1\n"
--| "\"c\n"
--| "d\",2\n"
LOAD DATA LOCAL INPATH '${files}/quotes-protect-nothing.txt' OVERWRITE INTO TABLE pairs;

--! case quotes-protect-nothing
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "\"a", null
--| "\"c", null
--| "d\"", 2

--! file byte-order-mark-is-dropped-only-at-the-start.txt
--| "\xef\xbb\xbfa,1\n"
--| "\xef\xbb\xbfb,2\n"
LOAD DATA LOCAL INPATH '${files}/byte-order-mark-is-dropped-only-at-the-start.txt' OVERWRITE INTO TABLE pairs;

--! case byte-order-mark-is-dropped-only-at-the-start
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "a", 1
--| "\ufeffb", 2

--! file byte-order-mark-alone-is-no-row.txt
--| "\xef\xbb\xbf"
LOAD DATA LOCAL INPATH '${files}/byte-order-mark-alone-is-no-row.txt' OVERWRITE INTO TABLE pairs;

--! case byte-order-mark-alone-is-no-row
SELECT * FROM pairs;
--! expect rows (s string, n int)

--! file other-breaks-are-text.txt
--| "a\x0bb\x0cc\u0085d\u2028e,1\n"
LOAD DATA LOCAL INPATH '${files}/other-breaks-are-text.txt' OVERWRITE INTO TABLE pairs;

--! case other-breaks-are-text
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "a\u000bb\u000cc\u0085d\u2028e", 1

--! file newline-alone-is-one-row.txt
--| "\n"
LOAD DATA LOCAL INPATH '${files}/newline-alone-is-one-row.txt' OVERWRITE INTO TABLE pairs;

--! case newline-alone-is-one-row
SELECT * FROM pairs;
--! expect rows (s string, n int)
--| "", null
