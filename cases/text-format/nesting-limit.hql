-- The delimiters of deep levels, and where they run out.
--! tags text-format

--! case seven-arrays-fit
CREATE TABLE seven (v ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>);
--! expect ok

--! file seven-levels-use-bytes-2-to-8.txt
--| "1\x082\x073\x064\x055\x046\x037\x028\n"
LOAD DATA LOCAL INPATH '${files}/seven-levels-use-bytes-2-to-8.txt' INTO TABLE seven;

--! case seven-levels-use-bytes-2-to-8
SELECT * FROM seven;
--! expect rows (v array<array<array<array<array<array<array<int>>>>>>>)
--| [[[[[[[1, 2], [3]], [[4]]], [[[5]]]], [[[[6]]]]], [[[[[7]]]]]], [[[[[[8]]]]]]]

--! case eight-arrays-do-not
--! control seven-arrays-fit
CREATE TABLE eight (v ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>);
--! expect error runtime "Number of levels of nesting supported for LazySimpleSerde is 7"

--! case three-maps-and-an-array-fit
CREATE TABLE three (v MAP<STRING,MAP<STRING,MAP<STRING,ARRAY<INT>>>>);
--! expect ok

--! case map-takes-two-levels
--! control three-maps-and-an-array-fit
CREATE TABLE four (v MAP<STRING,MAP<STRING,MAP<STRING,MAP<STRING,INT>>>>);
--! expect error runtime "Number of levels of nesting supported for LazySimpleSerde is 7"

--! case struct-takes-a-level
--! control seven-arrays-fit
CREATE TABLE boxed (v STRUCT<a:ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>);
--! expect error runtime "Number of levels of nesting supported for LazySimpleSerde is 7"

--! case union-takes-a-level
--! control seven-arrays-fit
CREATE TABLE tagged (v UNIONTYPE<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>);
--! expect error runtime "Number of levels of nesting supported for LazySimpleSerde is 7"

CREATE TABLE nine (v ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>>)
TBLPROPERTIES ('hive.serialization.extend.nesting.levels'='true');
--! file extended-levels-skip-tab-and-line-breaks.txt
--| "1\x0e2\x0b3\x084\n"
--| "1\t2\n"
LOAD DATA LOCAL INPATH '${files}/extended-levels-skip-tab-and-line-breaks.txt' INTO TABLE nine;

--! case extended-levels-skip-tab-and-line-breaks
SELECT * FROM nine;
--! expect rows (v array<array<array<array<array<array<array<array<array<int>>>>>>>>>)
--| [[[[[[[[[1, 2], [3]], [[4]]]]]]]]]
--| [[[[[[[[[null]]]]]]]]]

--! case extended-levels-reach-23
CREATE TABLE deep (v ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>>>>>>>>>>>>>>>>)
TBLPROPERTIES ('hive.serialization.extend.nesting.levels'='TRUE');
--! expect ok

--! case extended-levels-end-there
--! control extended-levels-reach-23
CREATE TABLE deeper (v ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>>>>>>>>>>>>>>>>>)
TBLPROPERTIES ('hive.serialization.extend.nesting.levels'='true');
--! expect error runtime "Number of levels of nesting supported for LazySimpleSerde is 23"

CREATE TABLE deepest (v ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<ARRAY<INT>>>>>>>>>>>>>>>>>>>>>>>>>>)
TBLPROPERTIES ('hive.serialization.extend.additional.nesting.levels'='true');
--! file additional-levels-go-past-ascii.txt
--| "1\x802\x1f3\n"
LOAD DATA LOCAL INPATH '${files}/additional-levels-go-past-ascii.txt' INTO TABLE deepest;

--! case additional-levels-go-past-ascii
SELECT * FROM deepest;
--! expect rows (v array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<array<int>>>>>>>>>>>>>>>>>>>>>>>>>>)
--| [[[[[[[[[[[[[[[[[[[[[[[[[[1, 2], [3]]]]]]]]]]]]]]]]]]]]]]]]]]
