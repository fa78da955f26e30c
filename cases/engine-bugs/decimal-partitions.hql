-- A vectorized job over a table that is partitioned by a decimal.
--! tags engine-bug

CREATE TABLE sales (id INT) PARTITIONED BY (rate DECIMAL(5,2)) STORED AS ORC;
INSERT INTO sales PARTITION (rate = 7.25) VALUES (1), (2);

--! case group-by-the-partition-column
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT rate, sum(id) AS total FROM sales GROUP BY rate;
--! expect rows (rate decimal(5,2), total bigint)
--| 7.25, 3

SET hive.exec.dynamic.partition.mode=nonstrict;
CREATE TABLE by_weight (id INT) PARTITIONED BY (kilos DOUBLE);

--! case double-partition-written-with-more-zeros
INSERT INTO by_weight PARTITION (kilos) VALUES (1, 1.00);
--! then
SELECT id, kilos FROM by_weight;
--! expect rows (id int, kilos double)
--| 1, 1.0
