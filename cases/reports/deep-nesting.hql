-- A text table has delimiters for three nested maps, and for more only if its nesting levels are extended.
-- Reported at https://github.com/prestodb/presto/issues/8762
--! tags report, text-format, nesting

create table seed (n int);

--! file seed.txt
--| "42\n"
load data local inpath '${files}/seed.txt' into table seed;

--! case three-maps
create table three as select map('a', map('b', map('c', n))) as m from seed;
--! expect ok

--! case three-maps-read-back
select m, m['a']['b']['c'] as leaf from three;
--! expect rows (m map<string,map<string,map<string,int>>>, leaf int)
--| {"a": {"b": {"c": 42}}}, 42

create table extended_levels (m map<string,map<string,map<string,map<string,int>>>>)
row format serde 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
with serdeproperties ('hive.serialization.extend.nesting.levels'='true');
insert into extended_levels select map('a', map('b', map('c', map('d', n)))) from seed;

--! case four-maps-with-extended-levels
select m['a']['b']['c']['d'] as leaf from extended_levels;
--! expect rows (leaf int)
--| 42

--! case four-maps
--! control three-maps
create table four as select map('a', map('b', map('c', map('d', n)))) as m from seed;
--! expect error semantic "Number of levels of nesting supported for LazySimpleSerde is 7"

--! case refused-table-is-not-made
--! control three-maps-read-back
select m from four;
--! expect error semantic 10001 "Table not found"
