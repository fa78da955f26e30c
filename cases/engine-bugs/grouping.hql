-- Grouping that some release gets wrong, or crashes on.
--! tags engine-bug

CREATE TABLE orders (id INT, shop INT, item STRING);
--! given orders
--| 1, 10, "a"
--| 2, 10, "b"
--| 3, 20, null

--! case plain-rollup
SELECT shop, count(DISTINCT id) AS n FROM orders GROUP BY shop WITH ROLLUP;
--! expect rows (shop int, n bigint)
--| 10, 2
--| 20, 1
--| null, 3

--! case total-under-an-impossible-filter
--! change total-of-no-rows
--! confirmed-with hive.cbo.enable=false
SELECT shop, count(*) AS n FROM orders WHERE 1 = 0 GROUP BY shop WITH ROLLUP;
--! expect rows (shop int, n bigint)
--| null, 0
--! expect on ..2.3 rows (shop int, n bigint)

--! case distinct-count-of-a-key-in-the-total
--! control plain-rollup
--! change aggregates-of-grouping-keys
--! reasoned An aggregate reads the input's values in every grouping set, so the total counts both shops.
SELECT shop, count(DISTINCT shop) AS n FROM orders GROUP BY shop WITH ROLLUP;
--! expect rows (shop int, n bigint)
--| 10, 1
--| 20, 1
--| null, 2
--! expect on ..3.1 error semantic 10210

--! case distinct-count-of-two-columns
--! confirmed-with hive.cbo.enable=false
SELECT count(DISTINCT shop, item) AS n FROM orders;
--! expect rows (n bigint)
--| 2

--! case distinct-count-beside-having-and-a-window
--! confirmed-with hive.cbo.enable=false
SELECT shop, count(DISTINCT item) AS items, rank() OVER (ORDER BY shop) AS place FROM orders
GROUP BY shop HAVING min(id) > 0;
--! expect rows (shop int, items bigint, place int)
--| 10, 2, 1
--| 20, 0, 2

--! case grouping-beside-a-correlated-subquery
--! control plain-rollup
--! change clauses-added-in-2-3
--! confirmed-with hive.cbo.enable=false
SELECT o.shop, CAST(grouping(o.shop) AS STRING) AS total FROM orders o
WHERE EXISTS (SELECT 1 FROM orders later WHERE later.id = o.id AND later.item = 'a') GROUP BY o.shop WITH ROLLUP;
--! expect rows (shop int, total string)
--| 10, "0"
--| null, "1"
--! expect on ..2.1 error parse

--! case key-that-a-filter-fixes
--! confirmed-with hive.cbo.enable=false, hive.optimize.constant.propagation=false
SELECT shop, count(*) AS n FROM orders WHERE shop = 10 GROUP BY shop WITH ROLLUP;
--! expect rows (shop int, n bigint)
--| 10, 2
--| null, 2

--! case set-listed-twice-beside-an-outer-lateral-view
--! reasoned The lateral view gives each row once, and without it a set that is listed twice counts once.
SELECT shop, count(*) AS n FROM orders LATERAL VIEW OUTER explode(array(1)) e AS copy GROUP BY shop GROUPING SETS (shop, shop);
--! expect rows (shop int, n bigint)
--| 10, 2
--| 20, 1

--! case groups-beside-an-outer-lateral-view
SELECT shop, count(*) OVER () AS shops FROM orders LATERAL VIEW OUTER explode(array(1)) e AS copy GROUP BY shop;
--! expect rows (shop int, shops bigint)
--| 10, 2
--| 20, 2

--! case distinct-rows-beside-an-outer-lateral-view
--! control groups-beside-an-outer-lateral-view
--! change distinct-with-group-by
--! reasoned SELECT DISTINCT gives no row twice.
SELECT DISTINCT count(*) AS n FROM orders LATERAL VIEW OUTER explode(array(1)) e AS copy GROUP BY id;
--! expect rows (n bigint)
--| 1
--! expect on ..3.1 error semantic "SELECT DISTINCT and GROUP BY can not be in the same query"

--! case distinct-rows-of-a-window-over-groups
--! control groups-beside-an-outer-lateral-view
--! change distinct-with-group-by
--! reasoned A window sees the groups, of which there are two, as it does without DISTINCT.
SELECT DISTINCT shop, count(*) OVER () AS shops FROM orders GROUP BY shop;
--! expect rows (shop int, shops bigint)
--| 10, 2
--| 20, 2
--! expect on ..3.1 error semantic "SELECT DISTINCT and GROUP BY can not be in the same query"

--! case grouping-of-the-only-set
--! control plain-rollup
--! change clauses-added-in-2-3
--! confirmed-with hive.cbo.enable=false
SELECT shop, CAST(grouping(shop) AS STRING) AS total FROM orders GROUP BY shop GROUPING SETS (shop);
--! expect rows (shop int, total string)
--| 10, "0"
--| 20, "0"
--! expect on ..2.1 error parse

--! case distinct-aggregate-that-only-having-names
SELECT shop, max(id) AS latest FROM orders GROUP BY shop HAVING count(DISTINCT item) > 1;
--! expect rows (shop int, latest int)
--| 10, 2

--! case offset-past-a-total
SELECT count(*) AS n FROM orders ORDER BY n LIMIT 1, 4;
--! expect ordered rows (n bigint)

CREATE TABLE unfilled (id INT) PARTITIONED BY (day INT);

--! case total-of-a-table-without-partitions
--! change total-of-no-rows
SELECT id, count(*) AS n FROM unfilled GROUP BY id WITH ROLLUP;
--! expect rows (id int, n bigint)
--| null, 0
--! expect on ..2.3 rows (id int, n bigint)
