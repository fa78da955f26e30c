-- Temporary macros, and ADD of a resource.
--! tags statements, macros

--! case create
CREATE TEMPORARY MACRO next_to(n INT, step INT) n + step;
--! expect ok

--! case call
SELECT next_to(1, 2) AS n;
--! expect rows (n int)
--| 3

--! case arguments-are-converted
SELECT next_to(1.9, '2') AS n;
--! expect rows (n int)
--| 3

--! case wrong-number-of-arguments
--! control call
SELECT next_to(1) AS n;
--! expect error semantic 10015 "Arguments length mismatch"

CREATE TEMPORARY MACRO twice(n INT) next_to(n, n);

--! case macro-calls-a-macro
SELECT twice(21) AS n;
--! expect rows (n int)
--| 42

DROP TEMPORARY MACRO next_to;

--! case dropped-macro
--! control call
SELECT next_to(1, 2) AS n;
--! expect error semantic 10011 "Invalid function next_to"

--! case drop-a-missing-function
DROP TEMPORARY FUNCTION absent;
--! expect ok

--! file list.txt
--| "a\n"

--! case add-a-file
ADD FILE ${files}/list.txt;
--! expect ok

--! case add-a-missing-jar
--! control add-a-file
ADD JAR ${files}/absent.jar;
--! expect error runtime
