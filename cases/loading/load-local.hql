-- LOAD DATA LOCAL copies a file into the table: beside what is there or, with OVERWRITE, in its place.
--! tags example-C02, example-C04, load

create table student(id int, name string) row format delimited fields terminated by ',';

--! file student.csv
--| "1,ann\n"
--| "2,bo\n"

--! file late.csv
--| "3,cy"

--! file empty.csv
--| ""

--! case load
load data local inpath '${files}/student.csv' into table student;
--! expect ok

--! case rows-arrive
select * from student;
--! expect rows (id int, name string)
--| 1, "ann"
--| 2, "bo"

--! case source-is-still-there-to-load-again
load data local inpath '${files}/student.csv' into table student;
--! expect ok

--! case second-load-appends
select * from student;
--! expect rows (id int, name string)
--| 1, "ann"
--| 2, "bo"
--| 1, "ann"
--| 2, "bo"

--! case second-copy-gets-another-name
dfs -ls ${warehouse}/student;
--! expect contains rows (`DFS Output` string)
--| "Found 2 items"
--| ~"/student/student.csv$"
--| ~"/student/student_copy_1.csv$"

--! case missing-file
--! control load
load data local inpath '${files}/absent.csv' into table student;
--! expect error semantic "No files matching path"

--! case missing-table
--! control load
load data local inpath '${files}/student.csv' into table absent;
--! expect error semantic 10001 "Table not found"

--! case without-the-word-table
--! control load
load data local inpath '${files}/student.csv' into student;
--! expect error parse

--! case overwrite
load data local inpath '${files}/late.csv' overwrite into table student;
--! expect ok

--! case overwrite-replaces-every-file
select * from student;
--! expect rows (id int, name string)
--| 3, "cy"

--! case overwrite-from-missing-file
--! control overwrite
load data local inpath '${files}/absent.csv' overwrite into table student;
--! expect error semantic "No files matching path"

--! case failed-overwrite-keeps-the-rows
select * from student;
--! expect rows (id int, name string)
--| 3, "cy"

--! case overwrite-without-into
--! control overwrite
load data local inpath '${files}/late.csv' overwrite table student;
--! expect error parse

load data local inpath '${files}/empty.csv' overwrite into table student;

--! case overwrite-with-empty-file-empties-the-table
select * from student;
--! expect rows (id int, name string)

load data local inpath '${files}/*t*.csv' overwrite into table student;

--! case pattern-loads-every-match
select * from student;
--! expect rows (id int, name string)
--| 3, "cy"
--| 1, "ann"
--| 2, "bo"
