-- Skipping a header that is a blank line, and a footer, must give the same rows in a job as in a fetch.
-- Reported at https://mail-archive.com/dev@hive.apache.org/msg138052.html and https://github.com/apache/hive/pull/2717
--! tags report, text-format

create table fruits (id int, fruit string) row format delimited fields terminated by ','
tblproperties ('skip.header.line.count'='1', 'skip.footer.line.count'='1');

--! file fruits.txt
--| "\n1,plum\n2,pear\n3,fig\n999,TOTAL\n"
load data local inpath '${files}/fruits.txt' into table fruits;

--! case fetched
select id, fruit from fruits;
--! expect rows (id int, fruit string)
--| 1, "plum"
--| 2, "pear"
--| 3, "fig"

set hive.fetch.task.conversion=none;

--! case read-by-a-job
--! confirmed-with hive.fetch.task.conversion=more
select id, fruit from fruits;
--! expect rows (id int, fruit string)
--| 1, "plum"
--| 2, "pear"
--| 3, "fig"

--! file titled.txt
--| "id,fruit\n1,plum\n2,pear\n3,fig\n999,TOTAL\n"
load data local inpath '${files}/titled.txt' overwrite into table fruits;

-- Under the blank header 4.0.1 loses a row here too, and no setting that was tried makes it count right.
--! case aggregated-under-a-header-with-text
select count(*) as n, sum(id) as total from fruits;
--! expect rows (n bigint, total bigint)
--| 3, 6
