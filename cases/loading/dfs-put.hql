-- A file put into a table's folder is part of the table.
--! tags example-C01, dfs, load

create table test_001(id string, name string) row format delimited fields terminated by '\t';

--! file test_001.txt
--| "1\tann\n"
--| "2\tbo\n"

--! file more.txt
--| "3\tcy\n"

--! case put-into-the-folder
dfs -put ${files}/test_001.txt ${warehouse}/test_001;
--! expect ok

--! case rows-appear-without-a-load
select * from test_001;
--! expect rows (id string, name string)
--| "1", "ann"
--| "2", "bo"

--! case file-keeps-its-name
dfs -ls ${warehouse}/test_001;
--! expect contains rows (`DFS Output` string)
--| "Found 1 items"
--| ~"^-.* 11 .*/test_001/test_001.txt$"

--! case put-over-an-existing-file
--! control put-into-the-folder
dfs -put ${files}/test_001.txt ${warehouse}/test_001;
--! expect error runtime

--! case put-of-a-missing-file
--! control put-into-the-folder
dfs -put ${files}/absent.txt ${warehouse}/test_001;
--! expect error runtime

dfs -put ${files}/more.txt ${warehouse}/test_001/_hidden.txt;
dfs -put ${files}/more.txt ${warehouse}/test_001/.hidden.txt;

--! case names-that-begin-with-underscore-or-dot-are-skipped
select * from test_001;
--! expect rows (id string, name string)
--| "1", "ann"
--| "2", "bo"

dfs -put ${files}/more.txt ${warehouse}/test_001;

--! case second-file-adds-rows
select * from test_001;
--! expect rows (id string, name string)
--| "3", "cy"
--| "1", "ann"
--| "2", "bo"

dfs -rm ${warehouse}/test_001/test_001.txt;

--! case removing-a-file-removes-its-rows
select * from test_001;
--! expect rows (id string, name string)
--| "3", "cy"
