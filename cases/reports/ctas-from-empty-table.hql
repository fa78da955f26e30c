-- CREATE TABLE AS SELECT from an empty table under a filter that is never true, which crashed 3.1.0.
-- Reported at https://mail-archive.com/dev@hive.apache.org/msg134690.html
--! tags report, ctas

create table shape (id int, label string);
set hive.vectorized.execution.enabled=true;

--! case create
create table hollow as select id, label from shape where 0 = 1;
--! expect ok

--! case has-no-rows
select count(*) as n from hollow;
--! expect rows (n bigint)
--| 0

--! case has-the-columns
describe hollow;
--! expect rows (col_name string, data_type string, comment string)
--| "id", "int", ""
--| "label", "string", ""
