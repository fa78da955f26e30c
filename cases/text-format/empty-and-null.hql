-- Empty against NULL against missing, at each level.
--! tags text-format

CREATE TABLE box (id INT, xs ARRAY<INT>, m MAP<STRING,INT>, st STRUCT<n:INT,s:STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file empty-field-is-an-empty-collection.txt
--| "1|||\n"
LOAD DATA LOCAL INPATH '${files}/empty-field-is-an-empty-collection.txt' INTO TABLE box;

--! case empty-field-is-an-empty-collection
SELECT * FROM box;
--! expect rows (id int, xs array<int>, m map<string,int>, st struct<n:int,s:string>)
--| 1, [], {}, {"n": null, "s": null}

--! case empty-collection-has-size-zero
SELECT size(xs) AS nx, size(m) AS nm, xs IS NULL AS absent FROM box;
--! expect rows (nx int, nm int, absent boolean)
--| 0, 0, false

--! file marker-is-a-null-collection.txt
--| "1|\\N|\\N|\\N\n"
LOAD DATA LOCAL INPATH '${files}/marker-is-a-null-collection.txt' OVERWRITE INTO TABLE box;

--! case marker-is-a-null-collection
SELECT * FROM box;
--! expect rows (id int, xs array<int>, m map<string,int>, st struct<n:int,s:string>)
--| 1, null, null, null

--! case null-collection-has-size-minus-one
SELECT size(xs) AS nx, size(m) AS nm, st.n AS n FROM box;
--! expect rows (nx int, nm int, n int)
--| -1, -1, null

--! file missing-fields-are-null.txt
--| "1\n"
--| "2|\n"
--| "3|4|\n"
LOAD DATA LOCAL INPATH '${files}/missing-fields-are-null.txt' OVERWRITE INTO TABLE box;

--! case missing-fields-are-null
SELECT * FROM box;
--! expect rows (id int, xs array<int>, m map<string,int>, st struct<n:int,s:string>)
--| 1, null, null, null
--| 2, [], null, null
--| 3, [4], {}, null

--! file extra-fields-are-dropped.txt
--| "1|2|a:3|4,b,extra|more\n"
LOAD DATA LOCAL INPATH '${files}/extra-fields-are-dropped.txt' OVERWRITE INTO TABLE box;

--! case extra-fields-are-dropped
SELECT * FROM box;
--! expect rows (id int, xs array<int>, m map<string,int>, st struct<n:int,s:string>)
--| 1, [2], {"a": 3}, {"n": 4, "s": "b"}

--! file struct-of-nulls-is-not-null.txt
--| "1|||\\N,\\N\n"
--| "2|||,\n"
--| "3|||5\n"
LOAD DATA LOCAL INPATH '${files}/struct-of-nulls-is-not-null.txt' OVERWRITE INTO TABLE box;

--! case struct-of-nulls-is-not-null
SELECT * FROM box;
--! expect rows (id int, xs array<int>, m map<string,int>, st struct<n:int,s:string>)
--| 1, [], {}, {"n": null, "s": null}
--| 2, [], {}, {"n": null, "s": ""}
--| 3, [], {}, {"n": 5, "s": null}

--! file unreadable-elements-are-null.txt
--| "1|x,2,,3.7\n"
--| "2|x\n"
LOAD DATA LOCAL INPATH '${files}/unreadable-elements-are-null.txt' OVERWRITE INTO TABLE box;

--! case unreadable-elements-are-null
SELECT * FROM box;
--! expect rows (id int, xs array<int>, m map<string,int>, st struct<n:int,s:string>)
--| 1, [null, 2, null, 3], null, null
--| 2, [null], null, null

CREATE TABLE words (xs ARRAY<STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file delimiter-alone-makes-two-empty-strings.txt
--| ",\n"
--| "a,\n"
--| ",a\n"
LOAD DATA LOCAL INPATH '${files}/delimiter-alone-makes-two-empty-strings.txt' INTO TABLE words;

--! case delimiter-alone-makes-two-empty-strings
SELECT * FROM words;
--! expect rows (xs array<string>)
--| ["", ""]
--| ["a", ""]
--| ["", "a"]

--! file trailing-null-element-is-kept.txt
--| "a,\\N\n"
--| "\\N,a\n"
--| "\\N,\\N\n"
LOAD DATA LOCAL INPATH '${files}/trailing-null-element-is-kept.txt' OVERWRITE INTO TABLE words;

--! case trailing-null-element-is-kept
SELECT * FROM words;
--! expect rows (xs array<string>)
--| ["a", null]
--| [null, "a"]
--| [null, null]

--! case trailing-null-element-counts
SELECT size(xs) AS n, xs[1] AS second FROM words;
--! expect rows (n int, second string)
--| 2, null
--| 2, "a"
--| 2, null

--! file marker-must-be-the-whole-value.txt
--| "\\N ,\\n,\\Nx,NULL,null\n"
LOAD DATA LOCAL INPATH '${files}/marker-must-be-the-whole-value.txt' OVERWRITE INTO TABLE words;

--! case marker-must-be-the-whole-value
SELECT * FROM words;
--! expect rows (xs array<string>)
--| ["\\N ", "\\n", "\\Nx", "NULL", "null"]

--! file elements-keep-their-spaces.txt
--| "a , b, \n"
--| " \n"
LOAD DATA LOCAL INPATH '${files}/elements-keep-their-spaces.txt' OVERWRITE INTO TABLE words;

--! case elements-keep-their-spaces
SELECT * FROM words;
--! expect rows (xs array<string>)
--| ["a ", " b", " "]
--| [" "]

CREATE TABLE grid (g ARRAY<ARRAY<STRING>>, ms ARRAY<MAP<STRING,STRING>>, ss ARRAY<STRUCT<a:STRING,b:STRING>>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file empty-inner-collections.txt
--| ",|,|,\n"
LOAD DATA LOCAL INPATH '${files}/empty-inner-collections.txt' INTO TABLE grid;

--! case empty-inner-collections
SELECT * FROM grid;
--! expect rows (g array<array<string>>, ms array<map<string,string>>, ss array<struct<a:string,b:string>>)
--| [[], []], [{}, {}], [{"a": "", "b": null}, {"a": "", "b": null}]

--! file null-inner-collections.txt
--| "\\N,a|\\N,a|\\N,a\n"
LOAD DATA LOCAL INPATH '${files}/null-inner-collections.txt' OVERWRITE INTO TABLE grid;

--! case null-inner-collections
SELECT * FROM grid;
--! expect rows (g array<array<string>>, ms array<map<string,string>>, ss array<struct<a:string,b:string>>)
--| [null, ["a"]], [null, {"a": null}], [null, {"a": "a", "b": null}]

--! file inner-delimiter-alone.txt
--| ":|:|:\n"
LOAD DATA LOCAL INPATH '${files}/inner-delimiter-alone.txt' OVERWRITE INTO TABLE grid;

--! case inner-delimiter-alone
SELECT * FROM grid;
--! expect rows (g array<array<string>>, ms array<map<string,string>>, ss array<struct<a:string,b:string>>)
--| [["", ""]], [{"": null}], [{"a": "", "b": ""}]

CREATE TABLE blanks (s STRING, n INT, xs ARRAY<STRING>, m MAP<STRING,STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':' NULL DEFINED AS '';
--! file empty-marker-makes-empty-values-null.txt
--| "|||\n"
--| "a|1|,b|k:,:v\n"
LOAD DATA LOCAL INPATH '${files}/empty-marker-makes-empty-values-null.txt' INTO TABLE blanks;

--! case empty-marker-makes-empty-values-null
SELECT * FROM blanks;
--! expect rows (s string, n int, xs array<string>, m map<string,string>)
--| null, null, null, null
--| "a", 1, [null, "b"], {"k": null}

--! file default-marker-is-then-text.txt
--| "\\N|\\N|\\N|k:\\N\n"
LOAD DATA LOCAL INPATH '${files}/default-marker-is-then-text.txt' OVERWRITE INTO TABLE blanks;

--! case default-marker-is-then-text
SELECT * FROM blanks;
--! expect rows (s string, n int, xs array<string>, m map<string,string>)
--| "\\N", null, ["\\N"], {"k": "\\N"}

CREATE TABLE worded (s STRING, xs ARRAY<STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' NULL DEFINED AS 'NULL';
--! file custom-marker-is-case-sensitive.txt
--| "NULL|NULL,null\n"
--| "Null|NULL\n"
LOAD DATA LOCAL INPATH '${files}/custom-marker-is-case-sensitive.txt' INTO TABLE worded;

--! case custom-marker-is-case-sensitive
SELECT * FROM worded;
--! expect rows (s string, xs array<string>)
--| null, [null, "null"]
--| "Null", null

CREATE TABLE zeroes (n INT, d DOUBLE)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' NULL DEFINED AS '0';
--! file marker-outranks-a-number.txt
--| "0|0\n"
--| "00|0.0\n"
LOAD DATA LOCAL INPATH '${files}/marker-outranks-a-number.txt' INTO TABLE zeroes;

--! case marker-outranks-a-number
SELECT * FROM zeroes;
--! expect rows (n int, d double)
--| null, null
--| 0, 0.0
