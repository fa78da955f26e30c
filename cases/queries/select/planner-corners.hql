-- Valid queries that one of Hive's planners does not take.
--! tags queries

CREATE TABLE sales (id INT, qty INT, most INT);
--! given sales
--| 1, 5, null
--| 2, 12, null

--! case null-safe-equals-alone
SELECT id FROM sales WHERE qty <=> 5;
--! expect rows (id int)
--| 1

--! case null-safe-equals-beside-a-scalar-subquery
--! control null-safe-equals-alone
--! change null-safe-equals-planned-by-cost, subqueries-planned-by-cost
SELECT id FROM sales WHERE qty <=> 5 AND id < (SELECT max(id) FROM sales);
--! expect rows (id int)
--| 1
--! expect on 2.3..3.1 error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error parse

--! case null-safe-join
SELECT a.id FROM sales a JOIN sales b ON a.most <=> b.most WHERE b.id = 1 ORDER BY a.id;
--! expect ordered rows (id int)
--| 1
--| 2

--! case null-safe-join-ordered-by-an-unselected-column
--! control null-safe-join
--! change null-safe-equals-planned-by-cost
SELECT a.id FROM sales a JOIN sales b ON a.id <=> b.id ORDER BY b.qty;
--! expect ordered rows (id int)
--| 1
--| 2
--! expect on ..3.1 error semantic 10004 "Invalid table alias or column reference"

--! case not-around-between-with-a-null-bound
--! change not-between-null-is-null
SELECT id, NOT (qty BETWEEN 9 AND most) AS outside FROM sales;
--! expect rows (id int, outside boolean)
--| 1, null
--| 2, null
--! expect on ..3.1 rows (id int, outside boolean)
--| 1, true
--| 2, null

--! case not-around-not-between-with-a-null-bound
--! change not-between-stops-at-the-lower-bound
SELECT id, NOT (qty NOT BETWEEN 9 AND most) AS inside FROM sales;
--! expect rows (id int, inside boolean)
--| 1, false
--| 2, null
--! expect on ..2.1 rows (id int, inside boolean)
--| 1, null
--| 2, null

--! case groups-without-distinct
SELECT id, grouping__id IS NULL AS lacking FROM sales GROUP BY id, qty WITH ROLLUP HAVING id = 1;
--! expect rows (id int, lacking boolean)
--| 1, false
--| 1, false

--! case grouping-under-distinct
--! control groups-without-distinct
--! change clauses-added-in-2-3
SELECT DISTINCT id, grouping(id) AS total FROM sales GROUP BY id, qty WITH ROLLUP;
--! expect error semantic
--! expect on ..2.1 error parse

--! case grouping-id-under-distinct
--! control groups-without-distinct
SELECT DISTINCT id, grouping__id AS level FROM sales GROUP BY id, qty WITH ROLLUP;
--! expect error semantic

--! case selected-aggregate-before-in
SELECT id, count(*) AS n FROM sales GROUP BY id HAVING count(*) IN (SELECT s.id FROM sales s);
--! expect rows (id int, n bigint)
--| 1, 1
--| 2, 1

--! case unselected-aggregate-before-in
--! control selected-aggregate-before-in
SELECT id FROM sales GROUP BY id HAVING count(*) IN (SELECT s.id FROM sales s);
--! expect error semantic 10128 "Not yet supported place for UDAF"

--! case grouping-under-distinct-beside-an-aggregate
--! control groups-without-distinct
--! change distinct-with-group-by, clauses-added-in-2-3
--! reasoned DISTINCT leaves one of two equal rows, and the two ids give equal rows.
SELECT DISTINCT grouping(id) AS total, count(*) AS n FROM sales GROUP BY id WITH ROLLUP;
--! expect rows (total bigint, n bigint)
--| 0, 1
--| 1, 2
--! expect on 2.3..3.1 error semantic "SELECT DISTINCT and GROUP BY can not be in the same query"
--! expect on ..2.1 error parse

--! case having-without-group-by
SELECT sum(qty) AS total FROM sales HAVING sum(qty) > 1;
--! expect rows (total bigint)
--| 17

--! case having-without-group-by-on-the-older-planner
--! control having-without-group-by
--! change null-safe-equals-planned-by-cost
SELECT sum(qty) AS total FROM sales WHERE qty <=> 5 HAVING sum(qty) > 1;
--! expect rows (total bigint)
--| 5
--! expect on ..3.1 error semantic "HAVING specified without GROUP BY"

--! case aggregate-of-an-expression-of-a-key
SELECT id, sum(id + qty) AS total FROM sales GROUP BY id WITH ROLLUP;
--! expect rows (id int, total bigint)
--| 1, 6
--| 2, 14
--| null, 20

--! case aggregate-of-a-keys-column-on-the-older-planner
--! control aggregate-of-an-expression-of-a-key
--! change aggregates-of-grouping-keys
SELECT id + 1 AS later, sum(id + qty) AS total FROM sales WHERE qty <=> 5 GROUP BY id + 1 WITH ROLLUP;
--! expect rows (later int, total bigint)
--| 2, 6
--| null, 6
--! expect on ..3.1 error semantic 10210 "Grouping sets aggregations"

--! case not-around-a-conjunction-with-between
--! change not-between-null-is-null, not-between-stops-at-the-lower-bound
SELECT id, NOT (qty BETWEEN 9 AND most AND id > 0) AS outside, NOT (id < 0 OR NOT (qty NOT BETWEEN 9 AND most)) AS again FROM sales;
--! expect rows (id int, outside boolean, again boolean)
--| 1, null, null
--| 2, null, null
--! expect on 2.3..3.1 rows (id int, outside boolean, again boolean)
--| 1, true, true
--| 2, null, null
--! expect on ..2.1 rows (id int, outside boolean, again boolean)
--| 1, true, null
--| 2, null, null
