-- DISTINCT rows and DISTINCT aggregates, beside clauses that one of Hive's planners does not take with them.
--! tags queries

SET hive.strict.checks.cartesian.product=false;

CREATE TABLE sales (id INT, shop INT, qty INT);
--! given sales
--| 1, 10, 5
--| 2, 10, 5
--| 3, 20, 7

--! case plain
SELECT DISTINCT shop, count(*) OVER (PARTITION BY shop) AS n FROM sales;
--! expect rows (shop int, n bigint)
--| 10, 2
--| 20, 1

--! case grouped
SELECT shop, count(DISTINCT qty) AS n FROM sales GROUP BY shop HAVING count(*) > 0;
--! expect rows (shop int, n bigint)
--| 10, 1
--| 20, 1

--! case distinct-aggregate-beside-having-without-keys
--! control grouped
--! change distinct-aggregates-planned-by-cost
SELECT count(DISTINCT qty) AS n FROM sales HAVING count(*) > 1;
--! expect rows (n bigint)
--| 2
--! expect on ..3.1 error semantic "HAVING specified without GROUP BY"

--! case distinct-aggregate-beside-having-and-a-scalar-subquery
--! control grouped
--! change distinct-aggregates-planned-by-cost, subqueries-planned-by-cost
SELECT shop, count(DISTINCT qty) AS n FROM sales WHERE id > (SELECT min(id) FROM sales) GROUP BY shop HAVING count(*) > 0;
--! expect rows (shop int, n bigint)
--| 10, 1
--| 20, 1
--! expect on 2.3..3.1 error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error parse

--! case distinct-window-beside-a-scalar-subquery
--! control plain
--! change distinct-aggregates-planned-by-cost, subqueries-planned-by-cost
SELECT id, count(DISTINCT qty) OVER (PARTITION BY shop) AS n FROM sales WHERE id > (SELECT min(id) FROM sales);
--! expect rows (id int, n bigint)
--| 2, 1
--| 3, 1
--! expect on 2.3..3.1 error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error parse

--! case distinct-aggregate-in-a-selected-subquery
--! control grouped
--! change fewer-subquery-restrictions, subqueries-planned-by-cost
SELECT id, (SELECT count(DISTINCT s.qty) FROM sales s) AS kinds FROM sales;
--! expect rows (id int, kinds bigint)
--| 1, 2
--| 2, 2
--| 3, 2
--! expect on 2.3 error semantic "Unsupported SubQuery Expression Invalid subquery"
--! expect on ..2.1 error parse

--! case subquery-under-distinct-beside-a-window
--! control plain
--! change fewer-subquery-restrictions, subqueries-planned-by-cost
SELECT DISTINCT (SELECT max(s.qty) FROM sales s) AS most, count(*) OVER (PARTITION BY shop) AS n FROM sales;
--! expect rows (most int, n bigint)
--| 7, 1
--| 7, 2
--! expect on 2.3 error semantic "Unsupported SubQuery Expression Invalid subquery"
--! expect on ..2.1 error parse

--! case aggregate-under-distinct-beside-a-window
--! control plain
--! change distinct-with-group-by, planner-errors-are-final
SELECT DISTINCT count(*) AS n, rank() OVER (ORDER BY shop) AS place FROM sales GROUP BY shop;
--! expect error semantic

--! case having-under-distinct-beside-a-window
--! control plain
--! change distinct-with-group-by, planner-errors-are-final
SELECT DISTINCT shop, rank() OVER (ORDER BY shop) AS place FROM sales GROUP BY shop HAVING shop > 0;
--! expect error semantic

--! case window-beside-an-outer-lateral-view
SELECT shop, count(*) OVER () AS n FROM sales LATERAL VIEW OUTER explode(array(1)) e AS copy WHERE id = 3;
--! expect rows (shop int, n bigint)
--| 20, 1

--! case total-under-distinct-beside-an-outer-lateral-view
--! control window-beside-an-outer-lateral-view
--! change distinct-with-group-by
SELECT DISTINCT count(*) AS n FROM sales LATERAL VIEW OUTER explode(array(1, 2)) e AS copy;
--! expect rows (n bigint)
--| 6
--! expect on ..3.1 error semantic 10128 "Not yet supported place for UDAF"

--! case window-under-distinct-beside-an-outer-lateral-view
--! control window-beside-an-outer-lateral-view
--! change distinct-with-group-by
SELECT DISTINCT shop, count(*) OVER () AS n FROM sales LATERAL VIEW OUTER explode(array(1)) e AS copy GROUP BY shop;
--! expect error semantic

--! case window-of-a-total-under-distinct-beside-an-outer-lateral-view
--! control window-beside-an-outer-lateral-view
--! change distinct-with-group-by
SELECT DISTINCT shop, sum(count(*)) OVER () AS n FROM sales LATERAL VIEW OUTER explode(array(1)) e AS copy GROUP BY shop;
--! expect error semantic

--! case selected-key-of-a-set
--! control grouped
--! change distinct-with-group-by
SELECT DISTINCT shop, qty FROM sales GROUP BY shop, qty GROUPING SETS ((shop, qty), shop) HAVING shop > 10 AND count(*) > 0;
--! expect rows (shop int, qty int)
--| 20, 7
--| 20, null
--! expect on ..3.1 error semantic "SELECT DISTINCT and GROUP BY can not be in the same query"

--! case unselected-key-of-a-set
--! control grouped
SELECT DISTINCT shop FROM sales GROUP BY shop, qty GROUPING SETS (shop, qty);
--! expect error semantic

--! case unselected-key-of-a-rollup-in-having
--! control grouped
SELECT DISTINCT shop FROM sales GROUP BY shop, qty WITH ROLLUP HAVING qty > 5;
--! expect error semantic

--! case unselected-key-of-a-rollup-in-a-subquery
--! control grouped
SELECT DISTINCT s.shop FROM sales s GROUP BY s.shop, s.qty WITH ROLLUP HAVING EXISTS (SELECT 1 FROM sales o WHERE o.qty = s.qty);
--! expect error semantic

SET hive.cbo.enable=false;

--! case total-under-distinct-without-the-optimizer
--! control plain
--! change distinct-with-group-by
SELECT DISTINCT count(*) AS n FROM sales;
--! expect rows (n bigint)
--| 3
--! expect on ..3.1 error semantic 10128 "Not yet supported place for UDAF"
