-- Subqueries that some release turns into the wrong join.
--! tags engine-bug

CREATE TABLE guests (id INT, room INT);
--! given guests
--| 1, 10
--| 2, 20
--| 3, null

CREATE TABLE shut (room INT, wing STRING);
--! given shut
--| 10, "east"
--| null, "west"

--! case constant-beside-not-exists
--! confirmed-with hive.cbo.enable=false
SELECT DISTINCT md5(CAST(g.id AS STRING)) AS hashed, 'desk' AS origin, g.id FROM guests g
WHERE NOT EXISTS (SELECT s.wing FROM shut s WHERE s.room = g.room);
--! expect rows (hashed string, origin string, id int)
--| "c81e728d9d4c2f636f067f89cc14862c", "desk", 2
--| "eccbc87e4b5ce2fe28308fd9f2a7baf3", "desk", 3

--! case outer-lateral-view-in-a-subquery
--! reasoned The subquery has a row for room 10 alone, as it has without OUTER.
SELECT g.id FROM guests g WHERE NOT EXISTS (
  SELECT 1 FROM shut s LATERAL VIEW OUTER explode(split(s.wing, ',')) w AS part WHERE s.room = g.room AND s.room > 0);
--! expect rows (id int)
--| 2
--| 3

SET hive.strict.checks.cartesian.product=false;

--! case correlated-in-a-filter
SELECT CAST(g.room AS DECIMAL(5,2)) AS room FROM guests g WHERE EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room);
--! expect rows (room decimal(5,2))
--| 10.00

--! case correlated-average-in-the-select-list
--! change fewer-subquery-restrictions
--! change subqueries-planned-by-cost
--! control correlated-in-a-filter
--! reasoned avg of a decimal has four more places wherever else it stands, and is NULL over no rows.
SELECT g.id, (SELECT avg(CAST(s.room AS DECIMAL(5,2))) FROM shut s WHERE s.room = g.room) AS mean FROM guests g;
--! expect rows (id int, mean decimal(9,6))
--| 1, 10.000000
--| 2, null
--| 3, null
--! expect on ..2.1 error parse
--! expect on 2.3..2.3 error semantic "top-level expression"

--! case in-beside-an-outer-lateral-view
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(1)) e AS copy WHERE g.room IN (SELECT s.room FROM shut s);
--! expect rows (id int)
--| 1

--! case any-beside-an-outer-lateral-view
--! control in-beside-an-outer-lateral-view
--! change quantified-subqueries
--! reasoned Only room 20 is above room 10, as it is without the lateral view.
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(1)) e AS copy WHERE g.room > ANY (SELECT s.room FROM shut s);
--! expect rows (id int)
--| 2
--! expect on ..3.1 error parse

--! case unequal-to-any-beside-an-outer-lateral-view
--! control in-beside-an-outer-lateral-view
--! change quantified-subqueries
--! reasoned Only room 20 differs from room 10. The optimizer refuses this comparison, and the older planner takes it.
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(1)) e AS copy WHERE g.room <> ANY (SELECT s.room FROM shut s);
--! expect rows (id int)
--| 2
--! expect on ..3.1 error parse

--! case correlated-not-in-beside-an-outer-lateral-view
--! reasoned Guest 1 alone has a subquery with a row, which is 10 and so not 1, as it is without the lateral view.
SELECT g.id FROM guests g LATERAL VIEW OUTER explode(array(1)) e AS copy
WHERE g.id NOT IN (SELECT s.room FROM shut s WHERE s.wing = IF(g.id = 1, 'east', 'none'));
--! expect rows (id int)
--| 1
--| 2
--| 3

--! case null-key-is-not-in-beside-an-outer-lateral-view
--! reasoned NULL NOT IN (10) is NULL, which HAVING drops, as it does without the lateral view.
SELECT g.room FROM guests g LATERAL VIEW OUTER explode(array(1)) e AS copy GROUP BY g.room
HAVING g.room NOT IN (SELECT s.room FROM shut s WHERE s.wing = 'east');
--! expect rows (room int)
--| 20

--! case rollup-above-a-correlated-subquery
--! confirmed-with hive.cbo.enable=false
SELECT g.room, count(*) AS n FROM guests g WHERE EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room) GROUP BY g.room WITH ROLLUP;
--! expect rows (room int, n bigint)
--| 10, 1
--| null, 1

--! case count-beside-another-selected-subquery
--! control correlated-in-a-filter
--! change fewer-subquery-restrictions, subqueries-planned-by-cost
SELECT g.id, (SELECT min(s.room) FROM shut s WHERE s.room = g.room) AS closed,
  (SELECT count(o.id) FROM guests o WHERE o.id = g.id + 1 AND o.room = g.room) AS sharing FROM guests g;
--! expect rows (id int, closed int, sharing bigint)
--| 1, 10, 0
--| 2, null, 0
--| 3, null, 0
--! expect on ..2.1 error parse
--! expect on 2.3..2.3 error semantic "top-level expression"

--! case not-exists-above-a-lateral-view
--! confirmed-with hive.cbo.enable=false
SELECT g.id FROM guests g LATERAL VIEW explode(array(1)) e AS copy WHERE NOT EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room);
--! expect rows (id int)
--| 2
--| 3

--! case lateral-view-in-a-subquery
SELECT g.id FROM guests g WHERE g.room IN (SELECT s.room FROM shut s LATERAL VIEW explode(array(1)) e AS copy);
--! expect rows (id int)
--| 1

--! case correlated-by-its-own-operand
--! control correlated-in-a-filter
--! change subqueries-planned-by-cost
SELECT g.id FROM guests g WHERE g.room IN (SELECT o.room FROM guests o WHERE o.id <= g.room);
--! expect rows (id int)
--| 1
--| 2
--! expect on ..2.1 error semantic 10249

--! case semi-join-beside-a-correlated-subquery
SELECT g.id FROM guests g LEFT SEMI JOIN (SELECT room FROM shut UNION ALL SELECT room FROM shut) twice ON g.room = twice.room
WHERE EXISTS (SELECT 1 FROM shut s WHERE s.room = g.room);
--! expect rows (id int)
--| 1

--! case correlated-by-a-test-for-null-alone
--! control correlated-in-a-filter
--! change fewer-subquery-restrictions, subqueries-planned-by-cost
SELECT g.id, (SELECT max(s.room) FROM shut s WHERE g.room IS NULL) AS offer FROM guests g;
--! expect rows (id int, offer int)
--| 1, null
--| 2, null
--| 3, 10
--! expect on ..2.1 error parse
--! expect on 2.3..2.3 error semantic "top-level expression"

SET hive.cbo.enable=false;

--! case null-is-not-in-without-the-optimizer
SELECT id FROM guests g WHERE g.room NOT IN (SELECT s.room FROM shut s WHERE s.wing = 'east');
--! expect rows (id int)
--| 2
