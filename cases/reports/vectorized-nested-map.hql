-- A job must split the nested values of a text map as a fetch does.
-- Reported at https://github.com/apache/hive/pull/4664
--! tags report, text-format, map

create table days (id int, sky map<string,struct<deg:string,look:string>>, spans map<string,array<int>>);

--! file days.txt
--| "1\u0001am\u00037\u0004fog\u0002pm\u000312\u0004sun\u0001lo\u00031\u00042\u0002hi\u00038\u00049\n"
load data local inpath '${files}/days.txt' into table days;
set hive.fetch.task.conversion=none;

--! case whole-maps
--! confirmed-with hive.vectorized.execution.enabled=false
select id, sky, spans from days;
--! expect rows (id int, sky map<string,struct<deg:string,look:string>>, spans map<string,array<int>>)
--| 1, {"am": {"deg": "7", "look": "fog"}, "pm": {"deg": "12", "look": "sun"}}, {"lo": [1, 2], "hi": [8, 9]}

--! case inside-the-values
--! confirmed-with hive.vectorized.execution.enabled=false
select sky['pm'].look as look, spans['hi'][1] as highest from days;
--! expect rows (look string, highest int)
--| "sun", 9
