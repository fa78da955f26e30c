-- The cache of query results, which is on by default and holds only those of transactional tables.
--! tags engine-bug

SET hive.support.concurrency=true;
SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;
SET hive.fetch.task.conversion=none;

CREATE TABLE stock (id INT) CLUSTERED BY (id) INTO 1 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional'='true');
INSERT INTO stock VALUES (1);

--! case first-table
SELECT id FROM stock;
--! expect rows (id int)
--| 1

DROP TABLE stock;
CREATE TABLE stock (id INT) CLUSTERED BY (id) INTO 1 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional'='true');
INSERT INTO stock VALUES (2);

--! case table-that-is-made-again
SELECT id FROM stock;
--! expect rows (id int)
--| 2
