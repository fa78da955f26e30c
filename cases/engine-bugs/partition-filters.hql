-- A filter that names a partition column beside something else.
--! tags engine-bug

CREATE TABLE daily (n BIGINT) PARTITIONED BY (dt STRING);
INSERT INTO daily PARTITION (dt = '2024-03-09') VALUES (5);
INSERT INTO daily PARTITION (dt = '2024-02-20') VALUES (70);

--! case filter-on-an-element-and-a-partition-column
--! confirmed-with hive.cbo.enable=false
SELECT span, sum(n) AS total FROM daily LATERAL VIEW explode(array(7, 30)) s AS span
WHERE dt >= date_add('2024-03-10', 1 - span) GROUP BY span;
--! expect rows (span int, total bigint)
--| 7, 5
--| 30, 75

SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT INTO daily PARTITION (dt) VALUES (900, NULL);

--! case default-partition-is-read-as-its-name
SELECT n, length(dt) AS letters FROM daily WHERE n = 900;
--! expect rows (n bigint, letters int)
--| 900, 26

--! case default-partition-is-pruned-as-null
--! confirmed-with hive.cbo.enable=false, hive.optimize.ppd=false
SELECT n FROM daily WHERE length(dt) = 26;
--! expect rows (n bigint)
--| 900
