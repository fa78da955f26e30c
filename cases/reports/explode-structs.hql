-- explode of an array of structs gives one struct column; inline spreads the fields.
-- Reported at https://github.com/trinodb/trino/issues/7408 and https://github.com/tobymao/sqlglot/pull/6844
--! tags report, lateral-view, struct

create table kit (id int, parts array<struct<kind:string,qty:int>>);

--! file kit.txt
--| "1\u0001bolt\u00034\u0002nut\u00039\n2\u0001\n3\u0001\\N\n4\u0001washer\n"
load data local inpath '${files}/kit.txt' into table kit;
create view flat as select id, p from kit lateral view explode(parts) e as p;

--! case view-has-one-struct-column
select id, p.kind as kind, p from flat;
--! expect rows (id int, kind string, p struct<kind:string,qty:int>)
--| 1, "bolt", {"kind": "bolt", "qty": 4}
--| 1, "nut", {"kind": "nut", "qty": 9}
--| 4, "washer", {"kind": "washer", "qty": null}

--! case outer-explode-gives-a-null-struct
select id, p.kind as kind, p.qty as qty from kit lateral view outer explode(parts) e as p;
--! expect rows (id int, kind string, qty int)
--| 1, "bolt", 4
--| 1, "nut", 9
--| 2, null, null
--| 3, null, null
--| 4, "washer", null

--! case position-comes-first-and-starts-at-zero
select id, pos, p.kind as kind from kit lateral view posexplode(parts) e as pos, p;
--! expect rows (id int, pos int, kind string)
--| 1, 0, "bolt"
--| 1, 1, "nut"
--| 4, 0, "washer"

-- Not OUTER: every release crashes, whatever the settings, when it has to fill in for a struct read from a text table.
--! case inline-spreads-the-fields
select id, kind, qty from kit lateral view inline(parts) e as kind, qty;
--! expect rows (id int, kind string, qty int)
--| 1, "bolt", 4
--| 1, "nut", 9
--| 4, "washer", null
