-- IGNORE NULLS and RESPECT NULLS. The table is text, since the vectorized functions have a bug of their own.
--! tags queries, windows

CREATE TABLE meter (tick INT, kwh INT);

--! given meter
--| 1, null
--| 2, 10
--| 3, null
--| 4, 30

--! case rows
SELECT kwh FROM meter WHERE tick = 2;
--! expect rows (kwh int)
--| 10

SET hive.vectorized.execution.enabled=false;

--! case a-window-works
SELECT sum(n) OVER (ORDER BY n) AS total FROM (SELECT 1 AS n) t;
--! expect rows (total bigint)
--| 1

--! case after-the-call
--! control rows, a-window-works
--! change null-treatment
SELECT tick, last_value(kwh) IGNORE NULLS OVER (ORDER BY tick) AS filled, first_value(kwh) IGNORE NULLS OVER (ORDER BY tick) AS opening FROM meter;
--! expect rows (tick int, filled int, opening int)
--| 1, null, null
--| 2, 10, 10
--| 3, 10, 10
--| 4, 30, 10
--! expect on ..3.1 error parse

--! case inside-the-call
--! control rows, a-window-works
--! change null-treatment
SELECT tick, last_value(kwh IGNORE NULLS) OVER (ORDER BY tick) AS filled, last_value(kwh RESPECT NULLS) OVER (ORDER BY tick) AS plain FROM meter;
--! expect rows (tick int, filled int, plain int)
--| 1, null, null
--| 2, 10, 10
--| 3, 10, null
--| 4, 30, 30
--! expect on ..3.1 error parse

--! case on-lag
--! control rows, a-window-works
--! change null-treatment
SELECT tick, lag(kwh) IGNORE NULLS OVER (ORDER BY tick) AS earlier FROM meter;
--! expect error semantic 10426 "Function lag does not support null treatment"
--! expect on ..3.1 error parse

--! case on-sum
--! control rows, a-window-works
--! change null-treatment
SELECT tick, sum(kwh) IGNORE NULLS OVER (ORDER BY tick) AS total FROM meter;
--! expect error semantic 10426 "Function sum does not support null treatment"
--! expect on ..3.1 error parse

--! case inside-the-call-after-another-call
--! control rows, a-window-works
--! change null-treatment
SELECT tick, first_value(abs(kwh) IGNORE NULLS) OVER (ORDER BY tick) AS opening FROM meter;
--! expect rows (tick int, opening int)
--| 1, null
--| 2, 10
--| 3, 10
--| 4, 10
--! expect on ..3.1 error parse

--! case without-over
--! control rows
SELECT abs(kwh IGNORE NULLS) AS size FROM meter;
--! expect error parse
