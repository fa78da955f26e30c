-- Registering a class as a temporary table function.
--! tags example-B01, example-B02, example-B03, udtf
--! requires sample-udtfs

--! case field-delimiter-given
create table udtftest (id int,strsplit string)
row format delimited fields terminated by '\t';
--! expect ok

--! case field-delimiter-left-out
--! control field-delimiter-given
create table undelimited (id int,strsplit string)
row format delimited fields terminated by ;
--! expect error parse

--! file udtftest.txt
--| "1\tann:20\n"
dfs -put ${files}/udtftest.txt ${warehouse}/udtftest;

--! case unknown-before-it-is-created
--! control callable-once-created
select hainiu_udtf_split(strsplit) from udtftest;
--! expect error semantic 10011 "Invalid function"

--! case quoted-class
CREATE TEMPORARY FUNCTION hainiu_udtf_split AS 'org.hqlcheck.udtf.SplitPairs';
--! expect ok

--! case unquoted-class
--! control quoted-class
CREATE TEMPORARY FUNCTION unquoted_split AS org.hqlcheck.udtf.SplitPairs;
--! expect error parse

--! case missing-class
--! control quoted-class
CREATE TEMPORARY FUNCTION missing_split AS 'org.hqlcheck.udtf.Missing';
--! expect error runtime

--! case callable-once-created
select hainiu_udtf_split(strsplit) from udtftest;
--! expect rows (name string, age string)
--| "ann", "20"

--! case name-ignores-case
select HAINIU_UDTF_SPLIT('bo:31');
--! expect rows (name string, age string)
--| "bo", "31"

--! case print-header-is-off-by-default
set hive.cli.print.header;
--! expect rows (set string)
--| "hive.cli.print.header=false"

--! case set-print-header
set hive.cli.print.header=true;
--! expect ok

--! case print-header-reads-back
set hive.cli.print.header;
--! expect rows (set string)
--| "hive.cli.print.header=true"

--! case print-header-adds-no-row
select * from udtftest;
--! expect rows (id int, strsplit string)
--| 1, "ann:20"

--! case drop
drop temporary function hainiu_udtf_split;
--! expect ok

--! case unknown-once-dropped
--! control callable-once-created
select hainiu_udtf_split(strsplit) from udtftest;
--! expect error semantic 10011 "Invalid function"
