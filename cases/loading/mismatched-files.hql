-- LOAD checks nothing in a text file: whatever does not fit the table shows when it is read.
--! tags example-C21, load, text-format

create table student(id int, name string, score double, enrolled date) row format delimited fields terminated by ',';

--! file types.csv
--| "one,ann,high,soon\n"

--! case load-accepts-wrong-types
load data local inpath '${files}/types.csv' overwrite into table student;
--! expect ok

--! case wrong-types-are-null
select * from student;
--! expect rows (id int, name string, score double, enrolled date)
--| null, "ann", null, null

--! case file-is-unchanged
dfs -cat ${warehouse}/student/types.csv;
--! expect rows (`DFS Output` string)
--| "one,ann,high,soon"

--! file numbers.csv
--| "2147483647,largest\n"
--| "2147483648,too large\n"
--| "7.9,fraction\n"
--| "+7,signed\n"
--| " 7,padded\n"
--| ",empty\n"
load data local inpath '${files}/numbers.csv' overwrite into table student;

--! case what-counts-as-an-int
select id, name from student;
--! expect rows (id int, name string)
--| 2147483647, "largest"
--| null, "too large"
--| 7, "fraction"
--| 7, "signed"
--| null, "padded"
--| null, "empty"

--! file short.csv
--| "1,ann\n"
--| "2\n"
--| "\n"
load data local inpath '${files}/short.csv' overwrite into table student;

--! case missing-columns-are-null
select * from student;
--! expect rows (id int, name string, score double, enrolled date)
--| 1, "ann", null, null
--| 2, null, null, null
--| null, null, null, null

--! file long.csv
--| "1,ann,9.5,2021-09-01,extra,more\n"
load data local inpath '${files}/long.csv' overwrite into table student;

--! case extra-columns-are-dropped
select * from student;
--! expect rows (id int, name string, score double, enrolled date)
--| 1, "ann", 9.5, "2021-09-01"

--! file tabs.csv
--| "1\tann\t9.5\t2021-09-01\n"
load data local inpath '${files}/tabs.csv' overwrite into table student;

--! case wrong-delimiter-makes-every-column-null
select * from student;
--! expect rows (id int, name string, score double, enrolled date)
--| null, null, null, null

create table test_001(id string, name string) row format delimited fields terminated by '\t';
load data local inpath '${files}/long.csv' into table test_001;

--! case wrong-delimiter-puts-the-line-in-a-first-string-column
select * from test_001;
--! expect rows (id string, name string)
--| "1,ann,9.5,2021-09-01,extra,more", null

--! file header.csv
--| "id,name,score,enrolled\n"
--| "1,ann,9.5,2021-09-01\n"
load data local inpath '${files}/header.csv' overwrite into table student;

--! case header-is-a-row
select * from student;
--! expect rows (id int, name string, score double, enrolled date)
--| null, "name", null, null
--| 1, "ann", 9.5, "2021-09-01"

--! file quoted.csv
--| "1,\"ann, junior\",9.5\n"
load data local inpath '${files}/quoted.csv' overwrite into table student;

--! case quotes-protect-nothing
select id, name, score from student;
--! expect rows (id int, name string, score double)
--| 1, "\"ann", null

--! file windows.csv
--| "1,ann \r\n"
--| "2,bo\r\n"
load data local inpath '${files}/windows.csv' overwrite into table student;

--! case carriage-return-goes-but-trailing-space-stays
select id, name from student;
--! expect rows (id int, name string)
--| 1, "ann "
--| 2, "bo"
