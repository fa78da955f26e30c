-- An aggregate of a grouping key is refused before 4.0, unless the optimizer has done away with it.
--! tags queries

CREATE TABLE sales (id INT, shop INT);
--! given sales
--| 1, 10
--| 2, 10
--| 3, 20

--! case aggregate-of-another-column
SELECT q.shop, q.least FROM (SELECT shop, min(id) AS least FROM sales GROUP BY shop WITH ROLLUP) q;
--! expect rows (shop int, least int)
--| 10, 1
--| 20, 3
--| null, 1

--! case unread-in-a-derived-table
SELECT q.shop FROM (SELECT shop, min(shop) AS least FROM sales GROUP BY shop WITH ROLLUP) q;
--! expect rows (shop int)
--| 10
--| 20
--| null

--! case passed-on-and-then-unread
SELECT r.shop FROM (SELECT q.shop, q.least FROM (SELECT shop, min(shop) AS least FROM sales GROUP BY shop WITH ROLLUP) q) r;
--! expect rows (shop int)
--| 10
--| 20
--| null

--! case unread-behind-a-star
WITH totals AS (SELECT shop, min(shop) AS least FROM sales GROUP BY shop WITH ROLLUP)
SELECT r.shop FROM (SELECT * FROM totals) r;
--! expect rows (shop int)
--| 10
--| 20
--| null

--! case unread-in-a-union
SELECT r.a FROM (SELECT 1 AS a, 2 AS b FROM sales WHERE id = 1 UNION ALL SELECT shop, min(shop) FROM sales GROUP BY shop WITH ROLLUP) r;
--! expect rows (a int)
--| 10
--| 20
--| null
--| 1

--! case read-by-a-filter
--! control aggregate-of-another-column
--! change aggregates-of-grouping-keys
WITH totals AS (SELECT shop, min(shop) AS least FROM sales GROUP BY shop WITH ROLLUP)
SELECT shop FROM totals WHERE least > 10;
--! expect rows (shop int)
--| 20
--! expect on ..3.1 error semantic 10210 "Grouping sets aggregations"

--! case read-by-a-star
--! control aggregate-of-another-column
--! change aggregates-of-grouping-keys
WITH w AS (SELECT shop, min(shop) AS least FROM sales GROUP BY shop WITH ROLLUP) SELECT * FROM w;
--! expect rows (shop int, least int)
--| 10, 10
--| 20, 20
--| null, 10
--! expect on ..3.1 error semantic 10210 "Grouping sets aggregations"

--! case read-by-its-own-sort
--! control aggregate-of-another-column
--! change aggregates-of-grouping-keys
SELECT q.shop FROM (SELECT shop, min(shop) AS least FROM sales GROUP BY shop WITH ROLLUP ORDER BY least DESC LIMIT 1) q;
--! expect rows (shop int)
--| 20
--! expect on ..3.1 error semantic 10210 "Grouping sets aggregations"

--! case cast-to-its-own-type
--! control aggregate-of-another-column
--! change aggregates-of-grouping-keys
SELECT shop, min(CAST(shop AS INT)) AS least FROM sales GROUP BY shop WITH ROLLUP;
--! expect rows (shop int, least int)
--| 10, 10
--| 20, 20
--| null, 10
--! expect on ..3.1 error semantic 10210 "Grouping sets aggregations"

--! case key-that-a-filter-fixes
SELECT min(shop) AS least FROM sales WHERE shop = 10 GROUP BY shop WITH ROLLUP;
--! expect rows (least int)
--| 10
--| 10

--! case key-that-is-a-literal
SELECT min(q.fixed) AS least FROM (SELECT 7 AS fixed FROM sales) q GROUP BY q.fixed WITH ROLLUP;
--! expect rows (least int)
--| 7
--| 7

--! case key-that-is-computed-from-literals
SELECT min(q.fixed) AS least FROM (SELECT -7 + 1 AS fixed FROM sales) q GROUP BY q.fixed WITH ROLLUP;
--! expect rows (least int)
--| -6
--| -6

--! case literal-of-the-kept-side-of-a-join
SELECT min(q.fixed) AS least FROM (SELECT 7 AS fixed, id FROM sales) q LEFT JOIN sales s ON q.id = s.id GROUP BY q.fixed WITH ROLLUP;
--! expect rows (least int)
--| 7
--| 7

--! case literal-of-the-optional-side-of-a-join
--! control literal-of-the-kept-side-of-a-join
--! change aggregates-of-grouping-keys
SELECT min(q.fixed) AS least FROM (SELECT 7 AS fixed, id FROM sales) q RIGHT JOIN sales s ON q.id = s.id GROUP BY q.fixed WITH ROLLUP;
--! expect rows (least int)
--| 7
--| 7
--! expect on ..3.1 error semantic 10210 "Grouping sets aggregations"

--! case just-one-set
--! control aggregate-of-another-column
--! change one-grouping-set-is-plain
SELECT shop, min(shop) AS least FROM sales GROUP BY shop GROUPING SETS (shop);
--! expect rows (shop int, least int)
--| 10, 10
--| 20, 20
--! expect on ..2.3 error semantic 10210 "Grouping sets aggregations"
