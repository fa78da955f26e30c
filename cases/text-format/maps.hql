-- Keys and values of a map in a text file.
--! tags map, text-format

CREATE TABLE tags (m MAP<STRING,STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file first-of-repeated-keys-is-kept.txt
--| "a:1,b:2,a:3\n"
LOAD DATA LOCAL INPATH '${files}/first-of-repeated-keys-is-kept.txt' INTO TABLE tags;

--! case first-of-repeated-keys-is-kept
SELECT * FROM tags;
--! expect rows (m map<string,string>)
--| {"a": "1", "b": "2"}

--! case lookup-finds-the-first
SELECT m['a'] AS a, size(m) AS n, map_values(m) AS vs FROM tags;
--! expect rows (a string, n int, vs array<string>)
--| "1", 2, ["1", "2"]

--! file first-is-kept-even-if-null.txt
--| "a:\\N,a:1\n"
--| "b,b:2\n"
LOAD DATA LOCAL INPATH '${files}/first-is-kept-even-if-null.txt' OVERWRITE INTO TABLE tags;

--! case first-is-kept-even-if-null
SELECT * FROM tags;
--! expect rows (m map<string,string>)
--| {"a": null}
--| {"b": null}

--! file key-alone-has-a-null-value.txt
--| "a,b:\n"
LOAD DATA LOCAL INPATH '${files}/key-alone-has-a-null-value.txt' OVERWRITE INTO TABLE tags;

--! case key-alone-has-a-null-value
SELECT * FROM tags;
--! expect rows (m map<string,string>)
--| {"a": null, "b": ""}

--! file empty-key-is-a-key.txt
--| ":1\n"
--| ",\n"
LOAD DATA LOCAL INPATH '${files}/empty-key-is-a-key.txt' OVERWRITE INTO TABLE tags;

--! case empty-key-is-a-key
SELECT * FROM tags;
--! expect rows (m map<string,string>)
--| {"": "1"}
--| {"": null}

--! file null-key-drops-its-entry.txt
--| "\\N:1,a:2\n"
--| "\\N:1\n"
LOAD DATA LOCAL INPATH '${files}/null-key-drops-its-entry.txt' OVERWRITE INTO TABLE tags;

--! case null-key-drops-its-entry
SELECT * FROM tags;
--! expect rows (m map<string,string>)
--| {"a": "2"}
--| {}

--! file value-keeps-further-key-delimiters.txt
--| "url:http://host:80\n"
LOAD DATA LOCAL INPATH '${files}/value-keeps-further-key-delimiters.txt' OVERWRITE INTO TABLE tags;

--! case value-keeps-further-key-delimiters
SELECT * FROM tags;
--! expect rows (m map<string,string>)
--| {"url": "http://host:80"}

--! file keys-differ-by-case-and-padding.txt
--| "a:1,A:2,a :3\n"
LOAD DATA LOCAL INPATH '${files}/keys-differ-by-case-and-padding.txt' OVERWRITE INTO TABLE tags;

--! case keys-differ-by-case-and-padding
SELECT * FROM tags;
--! expect rows (m map<string,string>)
--| {"a": "1", "A": "2", "a ": "3"}

CREATE TABLE counts (m MAP<INT,INT>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file keys-are-compared-as-numbers.txt
--| "1:1,01:2,+1:3,1.9:4\n"
LOAD DATA LOCAL INPATH '${files}/keys-are-compared-as-numbers.txt' INTO TABLE counts;

--! case keys-are-compared-as-numbers
SELECT * FROM counts;
--! expect rows (m map<int,int>)
--| {1: 1}

--! file unreadable-key-drops-its-entry.txt
--| "x:1,2:2\n"
--| ":1\n"
LOAD DATA LOCAL INPATH '${files}/unreadable-key-drops-its-entry.txt' OVERWRITE INTO TABLE counts;

--! case unreadable-key-drops-its-entry
SELECT * FROM counts;
--! expect rows (m map<int,int>)
--| {2: 2}
--| {}

CREATE TABLE fitted (c MAP<CHAR(2),INT>, v MAP<VARCHAR(2),INT>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file keys-are-compared-after-fitting.txt
--| "a:1,a :2,abc:3,abd:4|a:1,a :2,abc:3,abd:4\n"
LOAD DATA LOCAL INPATH '${files}/keys-are-compared-after-fitting.txt' INTO TABLE fitted;

--! case keys-are-compared-after-fitting
SELECT * FROM fitted;
--! expect rows (c map<char(2),int>, v map<varchar(2),int>)
--| {"a ": 1, "ab": 3}, {"a": 1, "a ": 2, "ab": 3}

CREATE TABLE amounts (m MAP<DECIMAL(3,1),INT>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file keys-are-compared-after-rounding.txt
--| "1:1,1.00:2,0.96:3,1.06:4\n"
LOAD DATA LOCAL INPATH '${files}/keys-are-compared-after-rounding.txt' INTO TABLE amounts;

--! case keys-are-compared-after-rounding
SELECT * FROM amounts;
--! expect rows (m map<decimal(3,1),int>)
--| {1.0: 1, 1.1: 4}

CREATE TABLE reals (m MAP<DOUBLE,INT>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file nan-keys-never-repeat.txt
--| "NaN:1,NaN:2\n"
LOAD DATA LOCAL INPATH '${files}/nan-keys-never-repeat.txt' INTO TABLE reals;

--! case nan-keys-never-repeat
SELECT * FROM reals;
--! expect rows (m map<double,int>)
--| {NaN: 1, NaN: 2}

--! file negative-zero-repeats-a-double-key.txt
--| "0:1,-0:2\n"
LOAD DATA LOCAL INPATH '${files}/negative-zero-repeats-a-double-key.txt' OVERWRITE INTO TABLE reals;

--! case negative-zero-repeats-a-double-key
SELECT * FROM reals;
--! expect rows (m map<double,int>)
--| {0.0: 1}
