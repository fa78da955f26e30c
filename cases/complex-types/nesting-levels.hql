-- Each level of nesting takes the next of eight delimiters, \001 to \010. A map takes two.
--! tags example-A26, text-format, nesting

create table defaults(id int, xs array<int>, m map<string,int>, ms map<string,struct<a:int,b:array<int>>>);

--! file defaults.txt
--| "1\u00012\u00023\u0001a\u00034\u0002b\u00035\u0001k\u00036\u00047\u00058\n"
load data local inpath '${files}/defaults.txt' into table defaults;

--! case default-delimiters-by-level
select * from defaults;
--! expect rows (id int, xs array<int>, m map<string,int>, ms map<string,struct<a:int,b:array<int>>>)
--| 1, [2, 3], {"a": 4, "b": 5}, {"k": {"a": 6, "b": [7, 8]}}

create table declared(id int, xs array<array<array<int>>>)
row format delimited fields terminated by ',' collection items terminated by '|' map keys terminated by ':';

--! file declared.txt
--| "1,1\u00042:3|4\n"
load data local inpath '${files}/declared.txt' into table declared;

--! case key-delimiter-is-simply-the-third-level
select * from declared;
--! expect rows (id int, xs array<array<array<int>>>)
--| 1, [[[1, 2], [3]], [[4]]]

create table seven(xs array<array<array<array<array<array<array<int>>>>>>>);

--! file seven.txt
--| "1\u00082\u00073\u00064\u00055\u00046\u00037\u00028\n"
load data local inpath '${files}/seven.txt' into table seven;

--! case seven-arrays-use-every-delimiter
select * from seven;
--! expect rows (xs array<array<array<array<array<array<array<int>>>>>>>)
--| [[[[[[[1, 2], [3]], [[4]]], [[[5]]]], [[[[6]]]]], [[[[[7]]]]]], [[[[[[8]]]]]]]

--! case three-maps-and-an-array-fit
create table three_maps(m map<int,map<int,map<int,array<int>>>>);
--! expect ok

--! case eight-arrays-are-refused
--! control three-maps-and-an-array-fit
create table eight(xs array<array<array<array<array<array<array<array<int>>>>>>>>);
--! expect error runtime "Number of levels of nesting supported for LazySimpleSerde is 7"

--! case four-maps-are-refused
--! control three-maps-and-an-array-fit
create table four_maps(m map<int,map<int,map<int,map<int,int>>>>);
--! expect error runtime "Number of levels of nesting supported for LazySimpleSerde is 7"

--! case extended-levels-allow-eight-arrays
create table extended_levels(xs array<array<array<array<array<array<array<array<int>>>>>>>>)
row format serde 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
with serdeproperties ('hive.serialization.extend.nesting.levels'='true');
--! expect ok

--! file eight.txt
--| "1\u000b2\u00083\t4\n"
load data local inpath '${files}/eight.txt' into table extended_levels;

--! case ninth-delimiter-skips-tab-and-newline
select xs[0][0][0][0][0][0] as innermost from extended_levels;
--! expect rows (innermost array<array<int>>)
--| [[1, 2], [null]]
