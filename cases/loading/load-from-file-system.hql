-- LOAD DATA without LOCAL moves a file of Hive's own file system into the table.
--! tags example-C03, example-C05, load

create table student(id int, name string) row format delimited fields terminated by ',';

--! file student.txt
--| "1,ann\n"
--| "2,bo\n"

--! file late.txt
--| "3,cy\n"
dfs -mkdir -p ${scratch}/test;
dfs -put ${files}/student.txt ${scratch}/test;
dfs -put ${files}/late.txt ${scratch}/test;

--! case load
load data inpath '${scratch}/test/student.txt' into table student;
--! expect ok

--! case rows-arrive
select * from student;
--! expect rows (id int, name string)
--| 1, "ann"
--| 2, "bo"

--! case source-is-gone
dfs -ls ${scratch}/test;
--! expect contains rows (`DFS Output` string)
--| "Found 1 items"
--| ~"/test/late.txt$"

--! case second-load-finds-no-file
--! control load
load data inpath '${scratch}/test/student.txt' into table student;
--! expect error semantic "No files matching path"

load data inpath '${scratch}/test/late.txt' into table student;

--! case another-file-appends
select * from student;
--! expect rows (id int, name string)
--| 3, "cy"
--| 1, "ann"
--| 2, "bo"

dfs -put ${files}/late.txt ${scratch}/test;

--! case overwrite
load data inpath '${scratch}/test/late.txt' overwrite into table student;
--! expect ok

--! case overwrite-replaces-every-file
select * from student;
--! expect rows (id int, name string)
--| 3, "cy"

--! case second-overwrite-finds-no-file
--! control overwrite
load data inpath '${scratch}/test/late.txt' overwrite into table student;
--! expect error semantic "No files matching path"

--! case failed-overwrite-keeps-the-rows
select * from student;
--! expect rows (id int, name string)
--| 3, "cy"

dfs -put ${files}/student.txt ${scratch}/test;
dfs -put ${files}/late.txt ${scratch}/test;
load data inpath '${scratch}/test' overwrite into table student;

--! case folder-loads-all-its-files
select * from student;
--! expect rows (id int, name string)
--| 3, "cy"
--| 1, "ann"
--| 2, "bo"

create table sub_student like student;
load data inpath '${warehouse}/student/late.txt' into table sub_student;

--! case loading-from-another-table-takes-its-rows
select * from student;
--! expect rows (id int, name string)
--| 1, "ann"
--| 2, "bo"
