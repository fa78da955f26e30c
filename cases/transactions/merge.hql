-- What MERGE does to rows.
--! tags transactions, merge

SET hive.support.concurrency=true;
SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;

CREATE TABLE stock (id INT, qty INT, note STRING) CLUSTERED BY (id) INTO 1 BUCKETS
STORED AS ORC TBLPROPERTIES ('transactional'='true');
INSERT INTO stock VALUES (1, 10, 'old'), (2, 20, 'old'), (3, 30, 'old'), (4, 40, 'old'), (5, 50, 'old'), (5, 51, 'old'), (NULL, 60, 'old');
CREATE TABLE moves (id INT, delta INT, op STRING);
--! given moves
--| 1, 1, "add"
--| 2, 2, "drop"
--| 3, 3, null
--| 5, 5, "add"
--| 6, 6, "add"
--| 7, 7, "drop"
--| 8, 8, "add"
--| 8, 9, "add"
--| null, 0, "add"

--! case rows-to-merge
SELECT id FROM moves WHERE op = 'drop';
--! expect rows (id int)
--| 2
--| 7

--! case all-three-clauses
--! control rows-to-merge
--! change merge-statement
MERGE INTO stock AS t USING moves AS s ON t.id = s.id
WHEN MATCHED AND s.op = 'drop' THEN DELETE
WHEN MATCHED THEN UPDATE SET qty = qty + delta
WHEN NOT MATCHED AND s.op = 'add' THEN INSERT VALUES (s.id, s.delta, 'new');
--! expect ok
--! expect on ..2.1 error parse

--! case matched-row-is-updated
--! change merge-statement
SELECT * FROM stock WHERE id = 1;
--! expect rows (id int, qty int, note string)
--| 1, 11, "old"
--! expect on ..2.1 rows (id int, qty int, note string)
--| 1, 10, "old"

--! case first-clause-that-holds-wins
--! change merge-statement
SELECT * FROM stock WHERE id = 2;
--! expect rows (id int, qty int, note string)
--! expect on ..2.1 rows (id int, qty int, note string)
--| 2, 20, "old"

--! case null-first-condition-skips-the-second-clause
SELECT * FROM stock WHERE id = 3;
--! expect rows (id int, qty int, note string)
--| 3, 30, "old"

--! case row-without-a-source-stays
SELECT * FROM stock WHERE id = 4;
--! expect rows (id int, qty int, note string)
--| 4, 40, "old"

--! case one-source-row-updates-two
--! change merge-statement
SELECT * FROM stock WHERE id = 5;
--! expect rows (id int, qty int, note string)
--| 5, 56, "old"
--| 5, 55, "old"
--! expect on ..2.1 rows (id int, qty int, note string)
--| 5, 51, "old"
--| 5, 50, "old"

--! case unmatched-row-is-inserted
--! change merge-statement
SELECT * FROM stock WHERE id = 6;
--! expect rows (id int, qty int, note string)
--| 6, 6, "new"
--! expect on ..2.1 rows (id int, qty int, note string)

--! case insert-has-a-condition
SELECT * FROM stock WHERE id = 7;
--! expect rows (id int, qty int, note string)

--! case unmatched-rows-of-one-key-are-both-inserted
--! change merge-statement
SELECT * FROM stock WHERE id = 8;
--! expect rows (id int, qty int, note string)
--| 8, 8, "new"
--| 8, 9, "new"
--! expect on ..2.1 rows (id int, qty int, note string)

--! case null-keys-do-not-match
--! change merge-statement
SELECT * FROM stock WHERE id IS NULL;
--! expect rows (id int, qty int, note string)
--| null, 60, "old"
--| null, 0, "new"
--! expect on ..2.1 rows (id int, qty int, note string)
--| null, 60, "old"

--! case two-source-rows-for-one-target
--! control null-keys-do-not-match
--! change merge-statement
MERGE INTO stock t USING moves s ON t.id = s.id WHEN MATCHED THEN UPDATE SET note = 'twice';
--! expect error runtime "Cardinality Violation in Merge statement"
--! expect on ..2.1 error parse

--! case failed-merge-changes-nothing
SELECT id FROM stock WHERE note = 'twice';
--! expect rows (id int)

--! case two-source-rows-that-no-clause-takes
--! control failed-merge-changes-nothing
--! change merge-statement
MERGE INTO stock t USING moves s ON t.id = s.id WHEN MATCHED AND s.delta > 99 THEN DELETE;
--! expect error runtime "Cardinality Violation in Merge statement"
--! expect on ..2.1 error parse

--! case insert-alone-allows-two-source-rows
--! control failed-merge-changes-nothing
--! change merge-statement
MERGE INTO stock USING moves ON stock.id = moves.id WHEN NOT MATCHED THEN INSERT VALUES (moves.id, '77', moves.delta);
--! expect ok
--! expect on ..2.1 error parse

--! case inserted-values-are-converted
--! change merge-statement
SELECT * FROM stock WHERE qty = 77;
--! expect rows (id int, qty int, note string)
--| 7, 77, "7"
--| 2, 77, "2"
--| null, 77, "0"
--! expect on ..2.1 rows (id int, qty int, note string)

--! case update-before-delete-from-a-subquery
--! control inserted-values-are-converted
--! change merge-statement
MERGE INTO ${db}.stock t USING (SELECT id, sum(delta) AS total FROM moves GROUP BY id) s ON t.id = s.id AND t.qty < 50
WHEN MATCHED AND s.total > 10 THEN UPDATE SET note = 'large', qty = s.total
WHEN MATCHED THEN DELETE;
--! expect ok
--! expect on ..2.1 error parse

--! case updated-from-an-aggregate
--! change merge-statement
SELECT * FROM stock WHERE id = 8;
--! expect rows (id int, qty int, note string)
--| 8, 17, "large"
--| 8, 17, "large"
--! expect on ..2.1 rows (id int, qty int, note string)

--! case other-matches-are-deleted
--! change merge-statement
SELECT id FROM stock WHERE id IN (1, 3, 6);
--! expect rows (id int)
--! expect on ..2.1 rows (id int)
--| 3
--| 1

--! case condition-in-on-limits-the-match
--! change merge-statement
SELECT qty FROM stock WHERE id = 5;
--! expect rows (qty int)
--| 56
--| 55
--! expect on ..2.1 rows (qty int)
--| 51
--| 50

--! case table-as-its-own-source
--! control condition-in-on-limits-the-match
--! change merge-statement
MERGE INTO stock t USING (SELECT id + 1 AS next, qty FROM stock WHERE id = 4) s ON t.id = s.next WHEN MATCHED THEN UPDATE SET qty = s.qty;
--! expect ok
--! expect on ..2.1 error parse

--! case own-source-is-read-first
--! change merge-statement
SELECT qty FROM stock WHERE id = 5;
--! expect rows (qty int)
--| 40
--| 40
--! expect on ..2.1 rows (qty int)
--| 51
--| 50

--! case or-in-a-condition
--! control own-source-is-read-first
--! change merge-statement
MERGE INTO stock t USING (SELECT * FROM moves WHERE id = 5) s ON t.id = s.id WHEN NOT MATCHED AND s.op = 'drop' OR s.delta = 5 THEN INSERT VALUES (50, 0, 'or');
--! expect ok
--! expect on ..2.1 error parse

--! case or-without-parentheses-takes-matched-rows-too
--! change merge-statement
SELECT id FROM stock WHERE note = 'or';
--! expect rows (id int)
--| 50
--| 50
--! expect on ..2.1 rows (id int)

--! case or-in-parentheses
--! control or-without-parentheses-takes-matched-rows-too
--! change merge-statement
MERGE INTO stock t USING (SELECT * FROM moves WHERE id = 5) s ON t.id = s.id WHEN NOT MATCHED AND (s.op = 'drop' OR s.delta = 5) THEN INSERT VALUES (51, 0, 'bracketed');
--! expect ok
--! expect on ..2.1 error parse

--! case or-in-parentheses-takes-no-matched-row
SELECT id FROM stock WHERE note = 'bracketed';
--! expect rows (id int)

--! case insert-with-a-list-of-columns
--! control or-in-parentheses-takes-no-matched-row
--! change merge-lists-columns
MERGE INTO stock t USING (SELECT 9 AS id) s ON t.id = s.id WHEN NOT MATCHED THEN INSERT (note, id) VALUES ('listed', s.id);
--! expect ok
--! expect on ..3.1 error parse

--! case column-left-out-is-null
--! change merge-lists-columns
SELECT * FROM stock WHERE id = 9;
--! expect rows (id int, qty int, note string)
--| 9, null, "listed"
--! expect on ..3.1 rows (id int, qty int, note string)

--! case source-with-a-limit-takes-the-older-planner
--! control rows-to-merge
--! change merge-statement
MERGE INTO stock s USING (SELECT max(id) AS id FROM moves HAVING count(*) > 0 LIMIT 9) m ON s.id = m.id WHEN MATCHED THEN DELETE;
--! expect error semantic "HAVING specified without GROUP BY"
--! expect on ..2.1 error parse
