-- inline gives a row for each struct of an array, and a column for each field.
--! tags example-D19, udtf, explode, struct

--! case in-select
select inline(array(struct('A',10,date '2015-01-01'),struct('B',20,date '2016-02-02')));
--! expect rows (col1 string, col2 int, col3 date)
--| "A", 10, "2015-01-01"
--| "B", 20, "2016-02-02"

--! case in-select-with-aliases
select inline(array(struct('A',10,date '2015-01-01'),struct('B',20,date '2016-02-02'))) as (col1,col2,col3);
--! expect rows (col1 string, col2 int, col3 date)
--| "A", 10, "2015-01-01"
--| "B", 20, "2016-02-02"

--! case in-lateral-view
select tf.* from (select 0) t lateral view inline(array(struct('A',10,date '2015-01-01'),struct('B',20,date '2016-02-02'))) tf;
--! expect rows (col1 string, col2 int, col3 date)
--| "A", 10, "2015-01-01"
--| "B", 20, "2016-02-02"

--! case in-lateral-view-with-aliases
select tf.* from (select 0) t lateral view inline(array(struct('A',10,date '2015-01-01'),struct('B',20,date '2016-02-02'))) tf as col1,col2,col3;
--! expect rows (col1 string, col2 int, col3 date)
--| "A", 10, "2015-01-01"
--| "B", 20, "2016-02-02"

--! case fields-name-the-columns
select inline(array(named_struct('letter', 'A', 'score', 10)));
--! expect rows (letter string, score int)
--| "A", 10

--! case nested-field-stays-whole
select inline(array(struct('A', array(1, 2))));
--! expect rows (col1 string, col2 array<int>)
--| "A", [1, 2]

--! case of-a-struct
--! control in-select
select inline(struct('A', 10));
--! expect error semantic "Top level object must be an array"

--! case of-an-array-of-strings
--! control in-select
select inline(array('A', 'B'));
--! expect error semantic "The sub element must be struct"

--! case too-few-aliases
--! control in-select-with-aliases
select inline(array(struct('A',10,date '2015-01-01'))) as (col1,col2);
--! expect error semantic 10083 "expected 3 aliases but got 2"

create table marks(id int, entries array<struct<letter:string,score:int>>)
row format delimited fields terminated by '|' collection items terminated by ',' map keys terminated by ':';

--! file marks.txt
--| "1|A:10,B:20\n"
--| "2|\n"
--| "3|C\n"
load data local inpath '${files}/marks.txt' into table marks;

--! case lateral-view-drops-empty-arrays
select id, letter, score from marks lateral view inline(entries) tf;
--! expect rows (id int, letter string, score int)
--| 1, "A", 10
--| 1, "B", 20
--| 3, "C", null

-- The structs are built here: every release crashes when OUTER has to fill in for a struct read from a text table.
--! case outer-lateral-view-keeps-a-row-with-no-structs
select id, letter, score from marks
lateral view outer inline(if(id = 2, null, array(named_struct('letter', 'A', 'score', id)))) tf;
--! expect rows (id int, letter string, score int)
--| 1, "A", 1
--| 2, null, null
--| 3, "A", 3
