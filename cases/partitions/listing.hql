-- Seeing a table's partitions: as nested folders, and by SHOW PARTITIONS.
--! tags example-C11, example-C13, partition, dfs

create table dws_test_001_daily_df(id string, amount int) partitioned by (dt string, hotel string);
alter table dws_test_001_daily_df add
partition (dt='2021-08-09', hotel='AAA')
partition (dt='2021-08-09', hotel='BBB')
partition (dt='2021-08-09', hotel='C/D: 1')
partition (dt='2021-10-31', hotel='BBB')
partition (dt='2021-10-31', hotel='AAA');

--! case first-level-folders
dfs -ls ${warehouse}/dws_test_001_daily_df;
--! expect contains rows (`DFS Output` string)
--| "Found 2 items"
--| ~"^d.*/dws_test_001_daily_df/dt=2021-08-09$"
--| ~"^d.*/dws_test_001_daily_df/dt=2021-10-31$"

--! case second-level-folders
dfs -ls ${warehouse}/dws_test_001_daily_df/dt=2021-08-09;
--! expect contains rows (`DFS Output` string)
--| "Found 3 items"
--| ~"^d.*/dt=2021-08-09/hotel=AAA$"
--| ~"^d.*/dt=2021-08-09/hotel=BBB$"
--| ~"^d.*/dt=2021-08-09/hotel=C%2FD%3A 1$"

--! case empty-partition-folder
dfs -ls ${warehouse}/dws_test_001_daily_df/dt=2021-08-09/hotel=AAA;
--! expect rows (`DFS Output` string)

--! case folder-of-a-missing-partition
--! control second-level-folders
dfs -ls ${warehouse}/dws_test_001_daily_df/dt=2021-08-10;
--! expect error runtime

--! case show-all
show partitions dws_test_001_daily_df;
--! expect rows (partition string)
--| "dt=2021-08-09/hotel=AAA"
--| "dt=2021-08-09/hotel=BBB"
--| "dt=2021-08-09/hotel=C%2FD%3A 1"
--| "dt=2021-10-31/hotel=AAA"
--| "dt=2021-10-31/hotel=BBB"

--! case show-by-first-column
show partitions ${db}.dws_test_001_daily_df partition(dt='2021-10-31');
--! expect rows (partition string)
--| "dt=2021-10-31/hotel=BBB"
--| "dt=2021-10-31/hotel=AAA"

--! case show-by-second-column
show partitions dws_test_001_daily_df partition(hotel='BBB');
--! expect rows (partition string)
--| "dt=2021-08-09/hotel=BBB"
--| "dt=2021-10-31/hotel=BBB"

--! case show-by-both-columns
show partitions dws_test_001_daily_df partition(hotel='AAA', dt='2021-10-31');
--! expect rows (partition string)
--| "dt=2021-10-31/hotel=AAA"

--! case show-with-no-match
show partitions dws_test_001_daily_df partition(dt='2021-11-01');
--! expect rows (partition string)

--! case show-by-an-ordinary-column
--! control show-by-first-column
show partitions dws_test_001_daily_df partition(id='1');
--! expect error semantic "contains non-partition columns"

create table flat(id string);

--! case show-on-a-table-without-partitions
--! control show-all
show partitions flat;
--! expect error runtime "is not a partitioned table"

--! case show-on-a-missing-table
--! control show-all
show partitions absent;
--! expect error semantic 10001 "Table not found"

dfs -mkdir -p ${warehouse}/dws_test_001_daily_df/dt=2021-11-01/hotel=AAA;

--! case folder-alone-is-no-partition
show partitions dws_test_001_daily_df partition(hotel='AAA');
--! expect rows (partition string)
--| "dt=2021-08-09/hotel=AAA"
--| "dt=2021-10-31/hotel=AAA"
