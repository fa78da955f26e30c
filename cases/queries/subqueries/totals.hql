-- Subqueries that select an aggregate without GROUP BY, or that name one of the query around them.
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
--| 20, 3

CREATE VIEW longest AS SELECT max(nights) AS nights FROM shut;

--! case in-a-total
SELECT g.id FROM guests g WHERE g.id IN (SELECT max(s.nights) FROM shut s WHERE s.room = g.room);
--! expect rows (id int)
--| 1
--| 3

--! case equal-to-any-correlated-total
--! control in-a-total
--! change quantified-subqueries
SELECT g.id FROM guests g WHERE g.id = ANY (SELECT max(s.nights) FROM shut s WHERE s.room = g.room);
--! expect rows (id int)
--| 1
--| 3
--! expect on ..3.1 error parse

--! case below-all-of-a-correlated-total
--! control in-a-total
--! change quantified-subqueries
SELECT g.id FROM guests g WHERE g.id < ALL (SELECT max(s.nights) FROM shut s WHERE s.room = g.room);
--! expect error semantic "Subquery rewrite"
--! expect on ..3.1 error parse

--! case below-any-total-of-a-derived-table
--! control in-a-total
--! change quantified-subqueries
SELECT g.id FROM guests g WHERE g.id < ANY (SELECT q.nights FROM (SELECT max(nights) AS nights FROM shut) q WHERE q.nights < g.room);
--! expect error semantic "Subquery rewrite"
--! expect on ..3.1 error parse

--! case below-any-total-of-a-view
--! control in-a-total
--! change quantified-subqueries
SELECT g.id FROM guests g WHERE g.id < ANY (SELECT l.nights FROM longest l WHERE l.nights < g.room);
--! expect error semantic "Subquery rewrite"
--! expect on ..3.1 error parse

--! case below-any-total-of-a-common-table
--! control in-a-total
--! change quantified-subqueries
WITH w AS (SELECT max(nights) AS nights FROM shut) SELECT g.id FROM guests g WHERE g.id < ANY (SELECT w.nights FROM w WHERE w.nights < g.room);
--! expect error semantic "Subquery rewrite"
--! expect on ..3.1 error parse

--! case below-any-correlated-group
--! control in-a-total
--! change quantified-subqueries
SELECT g.id FROM guests g WHERE g.id < ANY (SELECT max(s.nights) FROM shut s WHERE s.room = g.room GROUP BY s.room);
--! expect rows (id int)
--| 2
--! expect on ..3.1 error parse

--! case double-above-any-count
--! control in-a-total
--! change quantified-subqueries, planner-errors-are-final
SELECT g.id FROM guests g WHERE g.rate > ANY (SELECT count(*) FROM shut) INTERSECT SELECT id FROM guests;
--! expect error semantic
--! expect on ..3.1 error parse

--! case correlated-by-a-sum
SELECT g.room, sum(g.id) AS n FROM guests g GROUP BY g.room HAVING EXISTS (SELECT 1 FROM shut s WHERE s.nights = sum(g.id));
--! expect rows (room int, n bigint)
--| 10, 1

--! case correlated-by-a-count-of-rows
SELECT g.room, count(*) AS n FROM guests g GROUP BY g.room HAVING EXISTS (SELECT 1 FROM shut s WHERE s.nights = count(*));
--! expect rows (room int, n bigint)
--| 10, 1

--! case not-in-a-join
SELECT g.id FROM guests g WHERE g.id NOT IN (SELECT s.nights FROM shut s JOIN shut o ON s.nights = o.nights WHERE s.room = g.room);
--! expect rows (id int)
--| 2

--! case not-in-a-join-with-a-total
--! control not-in-a-join
--! change in-sees-totals-of-sources
SELECT g.id FROM guests g WHERE g.id NOT IN (SELECT s.nights FROM shut s JOIN longest l ON s.nights = l.nights WHERE s.room = g.room);
--! expect error runtime
--! expect on ..3.1 rows (id int)
--| 1
--| 2

--! case in-a-derived-count
--! control in-a-total
--! change in-sees-totals-of-sources
SELECT g.id FROM guests g WHERE g.id IN (SELECT q.n FROM (SELECT count(*) AS n FROM shut) q WHERE q.n = g.id);
--! expect error runtime
--! expect on ..3.1 rows (id int)
--| 2
