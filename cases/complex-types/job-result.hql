-- A job hands its result over in a text file, which cannot tell [""] from []. A fetch does not.
--! tags array, text-format

create table words(line string);

--! file words.txt
--| "\n"
load data local inpath '${files}/words.txt' into table words;

--! case fetch-returns-array-of-one-empty-string
select array(line) as xs from words;
--! expect rows (xs array<string>)
--| [""]

set hive.fetch.task.conversion=none;

--! case job-sees-the-element
select size(array(line)) as elements from words;
--! expect rows (elements int)
--| 1

--! case job-returns-array-of-one-empty-string
--! confirmed-with hive.fetch.task.conversion=more
select array(line) as xs from words;
--! expect rows (xs array<string>)
--| [""]
