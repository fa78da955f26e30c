-- An empty field is an empty array or map, not NULL. Hive's vectorized text reader gets some of these wrong itself.
-- Reported at https://github.com/apache/doris/issues/66039
--! tags report, text-format, array, map, struct

create table box (id int, xs array<int>, m map<string,int>, st struct<n:int,dir:string>)
row format delimited fields terminated by '|' collection items terminated by ',' map keys terminated by ':';

--! file box.txt
--| "1|4,5|k:1|7,up\n2|||\n3|\\N|\\N|\\N\n4|,|,|,\n5|\\N,6|k|8\n6\n"
load data local inpath '${files}/box.txt' into table box;

--! case values
select id, xs, m, st from box;
--! expect rows (id int, xs array<int>, m map<string,int>, st struct<n:int,dir:string>)
--| 1, [4, 5], {"k": 1}, {"n": 7, "dir": "up"}
--| 2, [], {}, {"n": null, "dir": null}
--| 3, null, null, null
--| 4, [null, null], {"": null}, {"n": null, "dir": ""}
--| 5, [null, 6], {"k": null}, {"n": 8, "dir": null}
--| 6, null, null, null

--! case sizes
select id, size(xs) as elements, size(m) as entries from box;
--! expect rows (id int, elements int, entries int)
--| 1, 2, 1
--| 2, 0, 0
--| 3, -1, -1
--| 4, 2, 1
--| 5, 2, 1
--| 6, -1, -1

--! case is-null
--! confirmed-with hive.cbo.enable=false
select id, xs is null as no_array, m is null as no_map from box;
--! expect rows (id int, no_array boolean, no_map boolean)
--| 1, false, false
--| 2, false, false
--| 3, true, true
--| 4, false, false
--| 5, false, false
--| 6, true, true

--! case values-in-a-job
--! confirmed-with hive.vectorized.execution.enabled=false
select id, xs, m, st from box order by id;
--! expect ordered rows (id int, xs array<int>, m map<string,int>, st struct<n:int,dir:string>)
--| 1, [4, 5], {"k": 1}, {"n": 7, "dir": "up"}
--| 2, [], {}, {"n": null, "dir": null}
--| 3, null, null, null
--| 4, [null, null], {"": null}, {"n": null, "dir": ""}
--| 5, [null, 6], {"k": null}, {"n": 8, "dir": null}
--| 6, null, null, null

--! case sizes-in-a-job
--! confirmed-with hive.vectorized.execution.enabled=false
select id, size(xs) as elements, size(m) as entries from box order by id;
--! expect ordered rows (id int, elements int, entries int)
--| 1, 2, 1
--| 2, 0, 0
--| 3, -1, -1
--| 4, 2, 1
--| 5, 2, 1
--| 6, -1, -1

--! case exploded
select id, count(*) as n from box lateral view explode(xs) e as x group by id;
--! expect rows (id int, n bigint)
--| 1, 2
--| 4, 2
--| 5, 2
