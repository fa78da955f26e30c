-- A filter on an exploded column must hold when the WHERE also has an IN subquery.
-- Reported at https://mail-archive.com/dev@hive.apache.org/msg122167.html
--! tags report, lateral-view, subquery

create table mix (id int, metals array<string>) row format delimited fields terminated by '|' collection items terminated by ',';

--! file mix.txt
--| "1|tin,zinc\n2|zinc,lead\n3|iron\n"
load data local inpath '${files}/mix.txt' into table mix;
create table skip (id int);

--! file skip.txt
--| "1\n"
load data local inpath '${files}/skip.txt' into table skip;

-- 2.3 counts NOT IN as a Cartesian product.
set hive.strict.checks.cartesian.product=false;

--! case not-in
--! confirmed-with hive.optimize.ppd=false
select m.id, metal from mix m lateral view explode(metals) e as metal where metal = 'zinc' and m.id not in (select s.id from skip s);
--! expect rows (id int, metal string)
--| 2, "zinc"

--! case in
--! confirmed-with hive.optimize.ppd=false
select count(*) as n from mix m lateral view explode(metals) e as metal where metal = 'gold' and m.id in (select s.id from skip s);
--! expect rows (n bigint)
--| 0
