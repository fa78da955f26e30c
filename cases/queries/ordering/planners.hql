-- Clauses whose meaning depends on the line's planner.
--! tags queries, order-by

CREATE TABLE t (id INT);

--! given t
--| 2
--| 1
--| 3

--! case number-before-another-key
--! change order-by-takes-positions
SELECT id FROM t ORDER BY 1, id DESC;
--! expect ordered rows (id int)
--| 1
--| 2
--| 3
--! expect on ..2.1 ordered rows (id int)
--| 3
--| 2
--| 1

--! case subquery-beside-distribute-by
--! control number-before-another-key
--! change subqueries-planned-by-cost
--! change distribute-by-planned-by-cost
SELECT id FROM t WHERE id = 1 OR id IN (SELECT u.id + 2 FROM t u) DISTRIBUTE BY id;
--! expect rows (id int)
--| 3
--| 1
--! expect on 2.3..4.0 error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error semantic 10249 "Unsupported SubQuery Expression"

SET hive.strict.checks.cartesian.product=false;

--! case sorted-and-limited-in-a-subquery
SELECT id FROM (SELECT id FROM t ORDER BY id LIMIT 2) q WHERE id IN (SELECT id FROM t) SORT BY id;
--! expect rows (id int)
--| 1
--| 2

--! case sort-by-and-the-limit-of-another-select
--! control sorted-and-limited-in-a-subquery
--! change subqueries-planned-by-cost
SELECT id FROM (SELECT id FROM t ORDER BY id LIMIT 2) q WHERE id > (SELECT min(id) FROM t) SORT BY id;
--! expect error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error parse

--! case limit-and-the-sort-by-of-a-subquery
--! control sorted-and-limited-in-a-subquery
--! change subqueries-planned-by-cost
SELECT id FROM (SELECT id FROM t SORT BY id) q WHERE id > (SELECT min(id) FROM t) LIMIT 9;
--! expect error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error parse

--! case cluster-by-and-a-limit
--! control sorted-and-limited-in-a-subquery
--! change distribute-by-planned-by-cost, subqueries-planned-by-cost
SELECT id FROM t WHERE id > (SELECT min(id) FROM t) CLUSTER BY id LIMIT 9;
--! expect rows (id int)
--| 2
--| 3
--! expect on 2.3..4.0 error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error parse
