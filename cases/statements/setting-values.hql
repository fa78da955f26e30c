-- SET checks the form of a time, a size and a ratio.
--! tags statements, settings

--! case time-with-a-unit
SET hive.server2.idle.session.timeout=10min;
--! expect ok

--! case time-with-an-unknown-unit
--! control time-with-a-unit
SET hive.server2.idle.session.timeout=10parsecs;
--! expect error semantic

--! case size-without-a-number
--! control time-with-a-unit
SET hive.llap.io.memory.size=big;
--! expect error semantic

--! case ratio-above-one
--! control time-with-a-unit
SET hive.limit.pushdown.memory.usage=2;
--! expect error semantic
