-- A blank line is a row, whose first column is the empty string.
-- Reported at https://github.com/StarRocks/starrocks/issues/13105 and https://github.com/NVIDIA/cudf-spark/issues/7068
--! tags report, text-format

create table one_column (s string);
insert into one_column values ('moss'),(''),(null),('');

--! case inserted-empty-strings-are-rows
select s from one_column;
--! expect rows (s string)
--| "moss"
--| ""
--| null
--| ""

create table two_columns (s string, k int);

--! file lines.txt
--| "reed\u00013\n\n\u00014\nsedge\u0001\n\n"
load data local inpath '${files}/lines.txt' into table two_columns;

--! case loaded-blank-lines-are-rows
select s, k from two_columns;
--! expect rows (s string, k int)
--| "reed", 3
--| "", null
--| "", 4
--| "sedge", null
--| "", null

--! case blank-lines-are-counted
select count(*) as all_rows, count(s) as with_s, count(k) as with_k from two_columns;
--! expect rows (all_rows bigint, with_s bigint, with_k bigint)
--| 5, 5, 2
