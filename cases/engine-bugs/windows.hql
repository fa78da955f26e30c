-- Window functions that some release gets wrong.
--! tags engine-bug

CREATE TABLE staff (id INT, name STRING, dept INT, pay DECIMAL(10,2), hired DATE, seen TIMESTAMP) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
--! given staff
--| 1, "ann", 10, 1200.50, "2019-01-15", "2024-03-01 08:00:00"
--| 2, "bo", 10, 900.00, "2020-02-29", "2024-03-02 09:30:00"
--| 3, "cy", null, null, null, null

--! case default-of-lead-is-converted
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT id, lead(hired, 1, '9999-12-31') OVER (ORDER BY id) AS valid_until FROM staff WHERE id < 3;
--! expect rows (id int, valid_until date)
--| 1, "2020-02-29"
--| 2, "9999-12-31"

--! case last-value-skips-nulls
SELECT id, last_value(dept, true) OVER (ORDER BY id) AS filled FROM staff;
--! expect rows (id int, filled int)
--| 1, 10
--| 2, 10
--| 3, 10

--! case last-value-ignores-nulls
--! control last-value-skips-nulls
--! change null-treatment
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT id, last_value(dept IGNORE NULLS) OVER (ORDER BY id) AS filled FROM staff;
--! expect rows (id int, filled int)
--| 1, 10
--| 2, 10
--| 3, 10
--! expect on ..3.1 error parse

-- From 4.0 on, NULL also sorts first under a plain DESC.
--! case range-after-nulls-that-sort-first
SELECT id, count(*) OVER (ORDER BY dept NULLS FIRST RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING) AS near FROM staff;
--! expect rows (id int, near bigint)
--| 1, 2
--| 2, 2
--| 3, 1

--! case key-repeated-in-the-other-direction
--! reasoned The first key leaves no ties, so the second changes nothing, as in a plain ORDER BY.
SELECT id, row_number() OVER (ORDER BY id DESC, id) AS place FROM staff;
--! expect rows (id int, place int)
--| 1, 3
--| 2, 2
--| 3, 1

--! case range-before-nulls-that-sort-last
SELECT id, count(*) OVER (ORDER BY dept NULLS LAST RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING) AS near FROM staff;
--! expect rows (id int, near bigint)
--| 1, 2
--| 2, 2
--| 3, 1

--! case sum-of-a-frame-that-has-only-null
SELECT id, sum(dept) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND CURRENT ROW) AS total FROM staff;
--! expect rows (id int, total bigint)
--| 1, 10
--| 2, 10
--| 3, null

--! case average-of-a-frame-that-has-only-null
SELECT id, avg(dept) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND CURRENT ROW) AS mean FROM staff;
--! expect rows (id int, mean double)
--| 1, 10.0
--| 2, 10.0
--| 3, null

--! case frame-ordered-by-a-boolean
SELECT id, count(*) OVER (ORDER BY id > 1) AS so_far FROM staff;
--! expect rows (id int, so_far bigint)
--| 1, 1
--| 2, 3
--| 3, 3

--! case argument-that-is-the-partition-key
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT id, lead(dept) OVER (PARTITION BY dept ORDER BY id) AS later FROM staff;
--! expect rows (id int, later int)
--| 1, 10
--| 2, null
--| 3, null

--! case sum-of-a-computed-argument
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT id, sum(coalesce(id, 0)) OVER (ORDER BY id) AS so_far FROM staff;
--! expect rows (id int, so_far bigint)
--| 1, 1
--| 2, 3
--| 3, 6

--! case ordered-by-a-key-that-a-filter-makes-null
SELECT first_value(dept) OVER (ORDER BY id DESC, id) AS opening FROM staff WHERE id IS NULL;
--! expect rows (opening int)

CREATE TABLE readings (id INT, depth DOUBLE, probe INT);
--! given readings
--| 1, 0.5, 3
--| 2, 0.5, 3

--! case peers-by-a-double-and-another-key
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT id, count(*) OVER (ORDER BY depth, probe) AS so_far FROM readings;
--! expect rows (id int, so_far bigint)
--| 1, 2
--| 2, 2

--! case qualify-beside-order-by
--! control last-value-skips-nulls
--! change qualify-clause
--! reasoned ORDER BY sorts the rows that the query gives without it.
SELECT id FROM staff QUALIFY row_number() OVER (ORDER BY id) = 1 ORDER BY id;
--! expect ordered rows (id int)
--| 1
--! expect on ..3.1 error parse

--! case share-beside-a-decimal-in-a-union
SELECT pay AS amount FROM staff WHERE id = 2 UNION ALL SELECT cume_dist() OVER (ORDER BY id) FROM readings;
--! expect rows (amount double)
--| 900.0
--| 0.5
--| 1.0

SET hive.vectorized.execution.enabled=false;

--! case average-of-only-null-row-by-row
--! reasoned The average of no values is NULL, as it is in a vectorized window.
SELECT id, avg(dept) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND CURRENT ROW) AS mean FROM staff;
--! expect rows (id int, mean double)
--| 1, 10.0
--| 2, 10.0
--| 3, null
