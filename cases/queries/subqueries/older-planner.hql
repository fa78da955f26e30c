-- Subqueries in statements that only the older planner takes, as it does all that have an outer lateral view.
--! tags queries

SET hive.strict.checks.cartesian.product=false;

CREATE TABLE guests (id INT, room INT, rate DOUBLE);
--! given guests
--| 1, 10, 1.0
--| 2, 20, 2.0
--| 3, 20, 3.0

CREATE TABLE shut (room INT, nights INT);
--! given shut
--| 10, 1
--| 21, 2

--! case column-of-the-table-before-in
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted WHERE g.room IN (SELECT s.room FROM shut s);
--! expect rows (id int)
--| 1

--! case bare-column-before-in
--! control column-of-the-table-before-in
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted WHERE id IN (SELECT s.nights FROM shut s);
--! expect error semantic 10249 "Unsupported SubQuery Expression"

--! case element-before-in
--! control column-of-the-table-before-in
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted WHERE e.wanted IN (SELECT s.room FROM shut s);
--! expect error semantic 10009 "Invalid table alias"

--! case correlated-by-a-column-of-the-table
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted WHERE EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room);
--! expect rows (id int)
--| 1

--! case correlated-by-an-element
--! control correlated-by-a-column-of-the-table
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted WHERE EXISTS (SELECT 1 FROM shut s WHERE s.room = e.wanted);
--! expect error semantic 10009 "Invalid table alias"

--! case both-queries-on-one-side-of-a-correlation
--! control correlated-by-a-column-of-the-table
--! change subqueries-planned-by-cost
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted
WHERE EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room AND s.nights + g.id = 2);
--! expect error semantic

--! case key-before-in
SELECT g.room FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted GROUP BY g.room HAVING g.room IN (SELECT s.room FROM shut s);
--! expect rows (room int)
--| 10

--! case computed-key-before-in
--! control key-before-in
SELECT g.room FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted GROUP BY g.room HAVING g.room + 1 IN (SELECT s.room FROM shut s);
--! expect error semantic 10009 "Invalid table alias"

--! case correlated-by-a-key
SELECT g.room FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted GROUP BY g.room
HAVING EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room);
--! expect rows (room int)
--| 10

--! case correlated-by-a-computed-key
--! control correlated-by-a-key
SELECT g.room FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted GROUP BY g.room
HAVING EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room + 1);
--! expect error semantic 10009 "Invalid table alias"

--! case distribute-by-in-a-subquery-of-having
--! control key-before-in
--! change subquery-errors-are-final, distribute-by-planned-by-cost
SELECT g.room FROM guests g GROUP BY g.room HAVING g.room IN (SELECT s.room FROM shut s DISTRIBUTE BY room);
--! expect rows (room int)
--| 10
--! expect on 4.0..4.0 error semantic "CBO can not handle Sub Query"

--! case outer-lateral-view-in-a-subquery-of-having
--! control key-before-in
--! change subquery-errors-are-final
SELECT g.room FROM guests g GROUP BY g.room
HAVING g.room IN (SELECT q.room FROM (SELECT s.room FROM shut s LATERAL VIEW OUTER explode(array(1)) e AS copy) q);
--! expect error semantic "CBO can not handle Sub Query"
--! expect on ..3.1 rows (room int)
--| 10

--! case unsafe-join-key-beside-an-outer-lateral-view
SELECT g.id FROM guests g JOIN (SELECT count(*) AS n FROM shut LATERAL VIEW OUTER explode(array(1)) e AS copy) q ON g.rate = q.n;
--! expect rows (id int)
--| 2

--! case correlated-greatest-value
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted WHERE g.id IN (SELECT max(s.nights) FROM shut s WHERE s.room = g.room);
--! expect rows (id int)
--| 1

--! case correlated-count
--! control correlated-greatest-value
--! change subqueries-planned-by-cost
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted WHERE g.id IN (SELECT count(*) FROM shut s WHERE s.room = g.room);
--! expect error semantic 10025 "Expression not in GROUP BY key"
--! expect on ..2.1 rows (id int)
--| 1

--! case correlated-count-that-is-grouped-by-its-correlation
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted
WHERE g.id IN (SELECT count(*) FROM shut s WHERE s.room = g.room GROUP BY s.room);
--! expect rows (id int)
--| 1

--! case alias-in-having
SELECT g.room, count(*) AS n FROM guests g GROUP BY g.room HAVING n > 1;
--! expect rows (room int, n bigint)
--| 20, 2

--! case alias-in-having-beside-a-scalar-subquery
--! control alias-in-having
--! change having-aliases-planned-by-cost, subqueries-planned-by-cost
SELECT g.room, count(*) AS n FROM guests g WHERE g.id > (SELECT min(nights) FROM shut) GROUP BY g.room HAVING n > 1;
--! expect rows (room int, n bigint)
--| 20, 2
--! expect on 2.3..4.0 error semantic "Unsupported SubQuery Expression"
--! expect on ..2.1 error parse

--! case alias-in-the-having-of-a-subquery
--! control alias-in-having
--! change having-aliases-planned-by-cost, subquery-errors-are-final
SELECT g.id FROM guests g WHERE g.id IN (SELECT count(*) AS n FROM guests o GROUP BY o.room HAVING n > 1);
--! expect rows (id int)
--| 2
--! expect on 4.0..4.0 error semantic "Encountered Select alias"

--! case unsafe-correlation-beside-an-outer-lateral-view
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(10)) e AS wanted
WHERE EXISTS (SELECT 1 FROM (SELECT count(*) AS n FROM shut) q WHERE q.n = g.rate);
--! expect rows (id int)
--| 2
