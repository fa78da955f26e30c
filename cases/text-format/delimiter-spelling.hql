-- How the text of a delimiter names a byte.
--! tags text-format

CREATE TABLE digit (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '9';
--! file digit-is-a-byte-number.txt
--| "x\ty\n"
--| "x9y\n"
LOAD DATA LOCAL INPATH '${files}/digit-is-a-byte-number.txt' INTO TABLE digit;

--! case digit-is-a-byte-number
SELECT * FROM digit;
--! expect rows (a string, b string)
--| "x", "y"
--| "x9y", null

CREATE TABLE number (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '49';
--! file number-of-a-digit.txt
--| "x1y\n"
--| "x49y\n"
LOAD DATA LOCAL INPATH '${files}/number-of-a-digit.txt' INTO TABLE number;

--! case number-of-a-digit
SELECT * FROM number;
--! expect rows (a string, b string)
--| "x", "y"
--| "x49y", null

CREATE TABLE signed (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '+044';
--! file signed-and-zero-padded-number.txt
--| "x,y\n"
--| "x+y\n"
LOAD DATA LOCAL INPATH '${files}/signed-and-zero-padded-number.txt' INTO TABLE signed;

--! case signed-and-zero-padded-number
SELECT * FROM signed;
--! expect rows (a string, b string)
--| "x", "y"
--| "x+y", null

CREATE TABLE negative (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '-2';
--! file negative-number-is-a-high-byte.txt
--| "x\xfey\n"
--| "x-y\n"
LOAD DATA LOCAL INPATH '${files}/negative-number-is-a-high-byte.txt' INTO TABLE negative;

--! case negative-number-is-a-high-byte
SELECT * FROM negative;
--! expect rows (a string, b string)
--| "x", "y"
--| "x-y", null

CREATE TABLE large (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '128';
--! file number-past-127-is-its-first-digit.txt
--| "x1y\n"
--| "x\x80y\n"
LOAD DATA LOCAL INPATH '${files}/number-past-127-is-its-first-digit.txt' INTO TABLE large;

--! case number-past-127-is-its-first-digit
SELECT * FROM large;
--! expect rows (a string, b string)
--| "x", "y"
--| "x�y", null

CREATE TABLE doubled (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '||';
--! file only-the-first-character-counts.txt
--| "x||y\n"
--| "x|y\n"
LOAD DATA LOCAL INPATH '${files}/only-the-first-character-counts.txt' INTO TABLE doubled;

--! case only-the-first-character-counts
SELECT * FROM doubled;
--! expect rows (a string, b string)
--| "x", ""
--| "x", "y"

CREATE TABLE backslash (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\1';
--! file escaped-backslash-and-digit-is-a-backslash.txt
--| "x\\y\n"
--| "x\x01y\n"
LOAD DATA LOCAL INPATH '${files}/escaped-backslash-and-digit-is-a-backslash.txt' INTO TABLE backslash;

--! case escaped-backslash-and-digit-is-a-backslash
SELECT * FROM backslash;
--! expect rows (a string, b string)
--| "x", "y"
--| "x\u0001y", null

CREATE TABLE octal (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\054';
--! file octal-escape.txt
--| "x,y\n"
--| "x6y\n"
LOAD DATA LOCAL INPATH '${files}/octal-escape.txt' INTO TABLE octal;

--! case octal-escape
SELECT * FROM octal;
--! expect rows (a string, b string)
--| "x", "y"
--| "x6y", null

CREATE TABLE unicode (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\u0010';
--! file unicode-escape-is-hexadecimal.txt
--| "x\x10y\n"
LOAD DATA LOCAL INPATH '${files}/unicode-escape-is-hexadecimal.txt' INTO TABLE unicode;

--! case unicode-escape-is-hexadecimal
SELECT * FROM unicode;
--! expect rows (a string, b string)
--| "x", "y"

CREATE TABLE nul (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\000';
--! file nul-byte.txt
--| "x\x00y\n"
--| "x0y\n"
LOAD DATA LOCAL INPATH '${files}/nul-byte.txt' INTO TABLE nul;

--! case nul-byte
SELECT * FROM nul;
--! expect rows (a string, b string)
--| "x", "y"
--| "x0y", null

CREATE TABLE spaced (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ' ';
--! file space-splits-at-each-one.txt
--| "x y\n"
--| "x  y\n"
LOAD DATA LOCAL INPATH '${files}/space-splits-at-each-one.txt' INTO TABLE spaced;

--! case space-splits-at-each-one
SELECT * FROM spaced;
--! expect rows (a string, b string)
--| "x", "y"
--| "x", ""

CREATE TABLE thorn (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY 'þ';
--! file latin-letter-is-one-byte-not-its-utf8.txt
--| "x\xfey\n"
--| "xþy\n"
LOAD DATA LOCAL INPATH '${files}/latin-letter-is-one-byte-not-its-utf8.txt' INTO TABLE thorn;

--! case latin-letter-is-one-byte-not-its-utf8
SELECT * FROM thorn;
--! expect rows (a string, b string)
--| "x", "y"
--| "xþy", null

CREATE TABLE wide (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '，';
--! file wide-character-is-its-low-byte.txt
--| "x\x0cy\n"
--| "x，y\n"
LOAD DATA LOCAL INPATH '${files}/wide-character-is-its-low-byte.txt' INTO TABLE wide;

--! case wide-character-is-its-low-byte
SELECT * FROM wide;
--! expect rows (a string, b string)
--| "x", "y"
--| "x，y", null

CREATE TABLE blank (a STRING, b STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
WITH SERDEPROPERTIES ('field.delim'='');
--! file empty-delimiter-is-the-default.txt
--| "x\x01y\n"
--| "x,y\n"
LOAD DATA LOCAL INPATH '${files}/empty-delimiter-is-the-default.txt' INTO TABLE blank;

--! case empty-delimiter-is-the-default
SELECT * FROM blank;
--! expect rows (a string, b string)
--| "x", "y"
--| "x,y", null

CREATE TABLE fallback (a STRING, b STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
WITH SERDEPROPERTIES ('serialization.format'='124');
--! file serialization-format-stands-in.txt
--| "x|y\n"
--| "x\x01y\n"
LOAD DATA LOCAL INPATH '${files}/serialization-format-stands-in.txt' INTO TABLE fallback;

--! case serialization-format-stands-in
SELECT * FROM fallback;
--! expect rows (a string, b string)
--| "x", "y"
--| "x\u0001y", null

CREATE TABLE ranked (a STRING, b STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
WITH SERDEPROPERTIES ('serialization.format'='|', 'field.delim'=',');
--! file field-delim-outranks-serialization-format.txt
--| "x|y\n"
--| "x,y\n"
LOAD DATA LOCAL INPATH '${files}/field-delim-outranks-serialization-format.txt' INTO TABLE ranked;

--! case field-delim-outranks-serialization-format
SELECT * FROM ranked;
--! expect rows (a string, b string)
--| "x|y", null
--| "x", "y"

CREATE TABLE overridden (a STRING, b STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
TBLPROPERTIES ('field.delim'='|');
--! file table-property-outranks-the-clause.txt
--| "x|y\n"
--| "x,y\n"
LOAD DATA LOCAL INPATH '${files}/table-property-outranks-the-clause.txt' INTO TABLE overridden;

--! case table-property-outranks-the-clause
SELECT * FROM overridden;
--! expect rows (a string, b string)
--| "x", "y"
--| "x,y", null

CREATE TABLE numbered (m MAP<STRING,INT>)
ROW FORMAT DELIMITED COLLECTION ITEMS TERMINATED BY '59' MAP KEYS TERMINATED BY '61';
--! file inner-delimiters-are-numbers-too.txt
--| "a=1;b=2\n"
LOAD DATA LOCAL INPATH '${files}/inner-delimiters-are-numbers-too.txt' INTO TABLE numbered;

--! case inner-delimiters-are-numbers-too
SELECT * FROM numbered;
--! expect rows (m map<string,int>)
--| {"a": 1, "b": 2}
