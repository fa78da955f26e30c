-- A sparse table in the style of HBase: each column family is a map, and an absent cell takes no room.
--! tags example-B17, map

create table sparse(key int, cloume_family1 map<string,string>, cloume_family2 map<string,string>)
row format delimited fields terminated by '\t' collection items terminated by ' ' map keys terminated by ':';

--! file sparse.txt
--| "1\ta:1 b:2 c:3 e:4\taa:234 bb:44 dd:54\n"
--| "2\t1:a 2:a 3:c\td:5 c:6\n"
--| "3\t\te:7 t:8 y:9\n"
--| "4\ta:10\n"
load data local inpath '${files}/sparse.txt' into table sparse;

--! case rows-have-different-cells
select * from sparse;
--! expect rows (key int, cloume_family1 map<string,string>, cloume_family2 map<string,string>)
--| 1, {"a": "1", "b": "2", "c": "3", "e": "4"}, {"aa": "234", "bb": "44", "dd": "54"}
--| 2, {"1": "a", "2": "a", "3": "c"}, {"d": "5", "c": "6"}
--| 3, {}, {"e": "7", "t": "8", "y": "9"}
--| 4, {"a": "10"}, null

--! case absent-cell-is-null
select key, cloume_family1['a'] as a from sparse;
--! expect rows (key int, a string)
--| 1, "1"
--| 2, null
--| 3, null
--| 4, "10"

--! case same-qualifier-in-two-families
select key, cloume_family1['e'] as first_e, cloume_family2['e'] as second_e from sparse;
--! expect rows (key int, first_e string, second_e string)
--| 1, "4", null
--| 2, null, null
--| 3, null, "7"
--| 4, null, null

--! case empty-family-differs-from-absent-family
select key, size(cloume_family1) as first_size, size(cloume_family2) as second_size from sparse;
--! expect rows (key int, first_size int, second_size int)
--| 1, 4, 3
--| 2, 3, 2
--| 3, 0, 3
--| 4, 1, -1

--! case one-row-for-each-cell
select key, qualifier, cell from sparse lateral view explode(cloume_family2) cells as qualifier, cell;
--! expect rows (key int, qualifier string, cell string)
--| 1, "aa", "234"
--| 1, "bb", "44"
--| 1, "dd", "54"
--| 2, "d", "5"
--| 2, "c", "6"
--| 3, "e", "7"
--| 3, "t", "8"
--| 3, "y", "9"

insert into table sparse select 5, map('z', '11'), map('aa', '12', 'zz', '13');

--! case new-cells-need-no-new-columns
select key, cloume_family2['zz'] as zz from sparse where cloume_family1['z'] is not null;
--! expect rows (key int, zz string)
--| 5, "13"
