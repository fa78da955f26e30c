-- Typographic quotes, as blogs print them, do not delimit strings.
--! tags example-A25, syntax

--! case straight-quotes-around-delimiters
create table hive_array(name string, work_locations array<string>)
row format delimited fields terminated by '\t'
collection items terminated by ',';
--! expect ok

--! case curly-quotes-around-delimiters
--! control straight-quotes-around-delimiters
create table curly(name string, work_locations array<string>)
row format delimited fields terminated by ‘\t’
collection items terminated by ‘,’;
--! expect error parse

--! case straight-double-quotes
select name from hive_array where array_contains(work_locations, "tianjin");
--! expect rows (name string)

--! case curly-double-quotes
--! control straight-double-quotes
select name from hive_array where array_contains(work_locations, “tianjin”);
--! expect error parse

--! case straight-quotes-around-a-key
select map('father', 'ed')['father'] as father;
--! expect rows (father string)
--| "ed"

--! case curly-quotes-around-a-key
--! control straight-quotes-around-a-key
select map('father', 'ed')[‘father’] as father;
--! expect error parse

--! case curly-quotes-inside-a-string-are-text
select '‘a’ “b”' as quoted;
--! expect rows (quoted string)
--| "‘a’ “b”"
