-- IS NULL on a struct column asks about the struct, not its fields.
-- Reported at https://blog.csdn.net/yunweijie_cn/article/details/123131551 and https://github.com/apache/hive/pull/928
--! tags report, struct

create table ship (id int, berth struct<num:int,area:string>) row format delimited fields terminated by '|' collection items terminated by ',';

--! file ship.txt
--| "1|12,dock\n2|\\N\n3|\\N,\\N\n4\n"
load data local inpath '${files}/ship.txt' into table ship;

--! case is-not-null
--! confirmed-with hive.cbo.enable=false
select id from ship where berth is not null;
--! expect rows (id int)
--| 1
--| 3

--! case is-null
--! confirmed-with hive.cbo.enable=false
select id from ship where berth is null;
--! expect rows (id int)
--| 2
--| 4
