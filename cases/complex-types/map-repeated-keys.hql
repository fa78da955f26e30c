-- Which value a repeated key keeps depends on where the map comes from.
--! tags example-A14, map

--! case constructor-keeps-the-last
select map('a', 1, 'b', 2, 'a', 3) as m;
--! expect rows (m map<string,int>)
--| {"a": 3, "b": 2}

--! case constructor-lets-null-overwrite
select map('a', 1, 'b', 2, 'a', cast(null as int)) as m;
--! expect rows (m map<string,int>)
--| {"a": null, "b": 2}

--! case overwritten-key-keeps-its-place
select map_keys(map('b', 1, 'a', 2, 'b', 3)) as ks, map_values(map('b', 1, 'a', 2, 'b', 3)) as vs;
--! expect rows (ks array<string>, vs array<int>)
--| ["b", "a"], [3, 2]

--! case str-to-map-keeps-the-last
select str_to_map('a:1,b:2,a:3') as m;
--! expect rows (m map<string,string>)
--| {"a": "3", "b": "2"}

--! case keys-that-differ-in-case-are-distinct
select map('a', 1, 'A', 2) as m;
--! expect rows (m map<string,int>)
--| {"a": 1, "A": 2}

create table hive_map(id int, family map<string,string>, ages map<int,string>)
row format delimited fields terminated by ','
collection items terminated by '#'
map keys terminated by ':';

--! file repeated.txt
--| "1,father:ed#mother:flo#father:hal,7:first#07:second\n"
load data local inpath '${files}/repeated.txt' into table hive_map;

--! case text-file-keeps-the-first
select family from hive_map;
--! expect rows (family map<string,string>)
--| {"father": "ed", "mother": "flo"}

--! case lookup-in-text-finds-the-first
select family['father'] as father from hive_map;
--! expect rows (father string)
--| "ed"

--! case repeated-key-in-text-counts-once
select size(family) as entries, map_keys(family) as ks, map_values(family) as vs from hive_map;
--! expect rows (entries int, ks array<string>, vs array<string>)
--| 2, ["father", "mother"], ["ed", "flo"]

--! case integer-keys-repeat-by-value
select ages from hive_map;
--! expect rows (ages map<int,string>)
--| {7: "first"}
