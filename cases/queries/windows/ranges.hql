-- RANGE frames with a distance. One that lies wholly on one side of the row leaves out its nearer bound.
--! tags queries, window

CREATE TABLE sales (id INT, shop STRING, item STRING, qty INT, price DECIMAL(5,2), sold DATE);
--! given sales
--| 1, "n", "tea", 3, 1.50, "2024-01-05"
--| 2, "n", "jam", null, 2.25, "2024-01-06"
--| 3, "n", "tea", 7, 1.50, "2024-02-20"
--| 4, "s", "tea", 8, null, "2024-02-21"
--| 5, "s", null, 1, 4.00, "2024-02-21"
--| 6, null, "jam", 3, 2.75, "2024-06-01"

CREATE TABLE typed (id INT, ti TINYINT, bi BIGINT, f FLOAT, d DOUBLE, de DECIMAL(6,2), s STRING, c CHAR(4), vc VARCHAR(6),
  b BOOLEAN, dt DATE, ts TIMESTAMP, bin BINARY);
--! given typed
--| 1, 1, 2, 1.5, 1.5, 1.50, "1", "ab", "ab", true, "2024-01-01", "2024-01-01 00:00:00", "YWI="
--| 2, 2, 3, 0.1, 0.1, 2.00, "2.0", "cd", "ab ", false, "2024-01-02", "2024-01-01 00:00:30", "Y2Q="
--| 3, 4, 4, 3.0, 4.0, 0.10, "ab", "1", "2", true, "2024-01-05", "2024-01-02 00:00:00", "YWI="

--! case range-over-timestamps-counts-seconds
SELECT id, count(*) OVER (ORDER BY ts RANGE 30 PRECEDING) AS n FROM typed;
--! expect rows (id int, n bigint)
--| 1, 1
--| 2, 2
--| 3, 1

--! case range-over-doubles
SELECT id, count(*) OVER (ORDER BY d RANGE BETWEEN CURRENT ROW AND 2 FOLLOWING) AS n FROM typed;
--! expect rows (id int, n bigint)
--| 2, 2
--| 1, 1
--| 3, 1

--! case wholly-before
SELECT id, count(*) OVER (ORDER BY id RANGE BETWEEN 3 PRECEDING AND 1 PRECEDING) AS n FROM sales;
--! expect rows (id int, n bigint)
--| 1, 0
--| 2, 0
--| 3, 1
--| 4, 2
--| 5, 2
--| 6, 2

--! case wholly-after
SELECT id, count(*) OVER (ORDER BY sold RANGE BETWEEN 1 FOLLOWING AND 47 FOLLOWING) AS n FROM sales;
--! expect rows (id int, n bigint)
--| 1, 3
--| 2, 3
--| 3, 0
--| 4, 0
--| 5, 0
--| 6, 0

--! case null-key-last-in-descending-order
SELECT id, count(*) OVER (ORDER BY qty DESC NULLS LAST RANGE BETWEEN UNBOUNDED PRECEDING AND 2 PRECEDING) AS earlier,
count(*) OVER (ORDER BY qty DESC NULLS LAST RANGE BETWEEN 2 FOLLOWING AND UNBOUNDED FOLLOWING) AS later FROM sales;
--! expect rows (id int, earlier bigint, later bigint)
--| 4, 0, 4
--| 3, 0, 4
--| 1, 2, 1
--| 6, 2, 1
--| 5, 2, 1
--| 2, 6, 0

--! case fraction-of-a-decimal-distance-is-dropped
SELECT id, count(*) OVER (ORDER BY price RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS n FROM sales WHERE price IS NOT NULL;
--! expect rows (id int, n bigint)
--| 1, 2
--| 3, 2
--| 2, 3
--| 6, 4
--| 5, 3
