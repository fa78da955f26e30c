-- Whether 03 and 3 are one partition depends on the column's type, and on the quotes.
-- Reported at https://github.com/StarRocks/starrocks/pull/42893 and https://github.com/apache/spark/pull/39558
--! tags report, partition

create table by_int (id int) partitioned by (wk int);
insert into table by_int partition (wk='03') values (1);
insert into table by_int partition (wk=3) values (2);

--! case int-column-has-one-partition
show partitions by_int;
--! expect rows (partition string)
--| "wk=3"

--! case int-partition-holds-both-rows
select id, wk from by_int where wk = 3;
--! expect rows (id int, wk int)
--| 1, 3
--| 2, 3

create table by_string (id int) partitioned by (wk string);
insert into table by_string partition (wk=03) values (1);
insert into table by_string partition (wk='03') values (2);
insert into table by_string partition (wk='3') values (3);

--! case string-column-has-two-partitions
show partitions by_string;
--! expect rows (partition string)
--| "wk=03"
--| "wk=3"

--! case unquoted-value-loses-its-zero
select id, wk from by_string where wk = '03';
--! expect rows (id int, wk string)
--| 2, "03"

--! case number-matches-both-spellings
select id, wk from by_string where wk = 3;
--! expect rows (id int, wk string)
--| 2, "03"
--| 1, "3"
--| 3, "3"
