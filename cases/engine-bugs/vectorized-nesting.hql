-- More ways in which the vectorized text reader splits a nested value otherwise than a fetch does.
--! tags engine-bug

SET hive.fetch.task.conversion=none;

CREATE TABLE empty_last_entry (m MAP<STRING,INT>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file empty-last-entry.txt
--| "a:1,\n"
LOAD DATA LOCAL INPATH '${files}/empty-last-entry.txt' INTO TABLE empty_last_entry;

--! case empty-last-entry
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT * FROM empty_last_entry;
--! expect rows (m map<string,int>)
--| {"a": 1, "": null}

CREATE TABLE key_delimiter_that_escapes (m MAP<STRING,STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' ESCAPED BY ':' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':';
--! file key-delimiter-that-escapes.txt
--| "a:,b:c\n"
LOAD DATA LOCAL INPATH '${files}/key-delimiter-that-escapes.txt' INTO TABLE key_delimiter_that_escapes;

--! case key-delimiter-that-escapes
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT * FROM key_delimiter_that_escapes;
--! expect rows (m map<string,string>)
--| {"a": ",bc"}

CREATE TABLE map_of_maps_of_arrays (m MAP<INT,MAP<INT,ARRAY<INT>>>);
--! file map-of-maps-of-arrays.txt
--| "1\u00032\u00053\u00064\n"
LOAD DATA LOCAL INPATH '${files}/map-of-maps-of-arrays.txt' INTO TABLE map_of_maps_of_arrays;

--! case map-of-maps-of-arrays
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT * FROM map_of_maps_of_arrays;
--! expect rows (m map<int,map<int,array<int>>>)
--| {1: {2: [3, 4]}}

CREATE TABLE null_marker_that_is_a_tag (u UNIONTYPE<INT>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':' NULL DEFINED AS '0';
--! file null-marker-that-is-a-tag.txt
--| "0,7\n"
LOAD DATA LOCAL INPATH '${files}/null-marker-that-is-a-tag.txt' INTO TABLE null_marker_that_is_a_tag;

--! case null-marker-that-is-a-tag
--! confirmed-with hive.vectorized.execution.enabled=false
SELECT * FROM null_marker_that_is_a_tag;
--! expect rows (u uniontype<int>)
--| {0: 7}
