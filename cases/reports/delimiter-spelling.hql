-- A delimiter is a byte's number if it reads as one, and otherwise its own first character.
-- Reported at https://github.com/apache/doris/pull/37638 and https://github.com/StarRocks/starrocks/pull/63711
--! tags report, text-format

create table by_digit (a string, b string) row format delimited fields terminated by '9';
create table by_two_bars (a string, b string) row format delimited fields terminated by '||';
create table by_format (a string, b string) row format serde 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
with serdeproperties ('serialization.format'='124');
create table by_backslash (a string, b string) row format delimited fields terminated by '\\1';

--! file lines.txt
--| "tab\tsplit\nnine9split\npipe|split\ntwo||split\nback\\1split\nctrl\u0001split\n"
load data local inpath '${files}/lines.txt' into table by_digit;
load data local inpath '${files}/lines.txt' into table by_two_bars;
load data local inpath '${files}/lines.txt' into table by_format;
load data local inpath '${files}/lines.txt' into table by_backslash;

--! case nine-means-tab
select a, b from by_digit where b is not null;
--! expect rows (a string, b string)
--| "tab", "split"

--! case only-the-first-character-counts
select a, b from by_two_bars where b is not null;
--! expect rows (a string, b string)
--| "pipe", "split"
--| "two", ""

--! case serialization-format-as-a-number
select a, b from by_format where b is not null;
--! expect rows (a string, b string)
--| "pipe", "split"
--| "two", ""

--! case backslash-and-digit-means-backslash
select a, b from by_backslash where b is not null;
--! expect rows (a string, b string)
--| "back", "1split"
