-- Plain SQL, on which other databases nearly agree with Hive.

CREATE TABLE people (id INT, name VARCHAR(20));
INSERT INTO people VALUES (1, 'Ann'), (2, 'Bo'), (3, NULL);

--! case count-skips-null
SELECT count(name) AS named FROM people;
--! expect rows (named bigint)
--| 2

--! case filter-by-id
SELECT id FROM people WHERE id > 1;
--! expect rows (id int)
--| 2
--| 3

--! case unknown-column
--! control filter-by-id
SELECT age FROM people WHERE id > 1;
--! expect error semantic 10004 "Invalid table alias or column reference"

--! case division-of-integers-is-a-double
SELECT 7 / 2 AS half;
--! expect rows (half double)
--| 3.5
