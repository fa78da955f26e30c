-- Loading a map of structs through a staging table, whose text is rewritten to the delimiter that Hive expects.
--! tags example-A21, example-A23, map, struct, text-format

--! case create-by-serde-properties
create table temp_kubiao(user_id string, borrow_repay_record string)
COMMENT 'loans as text'
ROW FORMAT SERDE
'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
WITH SERDEPROPERTIES (
'field.delim'=',',
'serialization.format'=',');
--! expect ok

--! case properties-without-serde
--! control create-by-serde-properties
create table no_serde(user_id string) ROW FORMAT DELIMITED WITH SERDEPROPERTIES ('field.delim'=',');
--! expect error parse

--! case unquoted-serde-class
--! control create-by-serde-properties
create table unquoted(user_id string) ROW FORMAT SERDE org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
--! expect error parse

--! file loans.txt
--| "100000,1:2015-03-23@100|2:2015-04-23@250\n"
--| "100001,\n"
--| "100002\n"
load data local inpath '${files}/loans.txt' into table temp_kubiao;

--! case staging-table-holds-the-map-as-text
select * from temp_kubiao;
--! expect rows (user_id string, borrow_repay_record string)
--| "100000", "1:2015-03-23@100|2:2015-04-23@250"
--| "100001", ""
--| "100002", null

create table by_format(user_id string, borrow_repay_record string)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
WITH SERDEPROPERTIES ('serialization.format'=',');
load data local inpath '${files}/loans.txt' into table by_format;

--! case serialization-format-alone-splits-fields
select user_id from by_format;
--! expect rows (user_id string)
--| "100000"
--| "100001"
--| "100002"

create table by_both(head string, tail string)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
WITH SERDEPROPERTIES ('field.delim'='|', 'serialization.format'=',');
load data local inpath '${files}/loans.txt' into table by_both;

--! case field-delim-outranks-serialization-format
select head, tail from by_both;
--! expect rows (head string, tail string)
--| "100000,1:2015-03-23@100", "2:2015-04-23@250"
--| "100001,", null
--| "100002", null

-- Both spellings of the item delimiter, so that every line reads it.
create table dw_kubiao(user_id string, borrow_repay_record map<string,struct<duedate:string,principal:int>>)
ROW FORMAT SERDE
'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
WITH SERDEPROPERTIES (
'colelction.delim'='|',
'collection.delim'='|',
'field.delim'=',',
'mapkey.delim'=':',
'serialization.format'=',');
load data local inpath '${files}/loans.txt' into table dw_kubiao;

--! case at-sign-does-not-split-the-struct
select * from dw_kubiao;
--! expect rows (user_id string, borrow_repay_record map<string,struct<duedate:string,principal:int>>)
--| "100000", {"1": {"duedate": "2015-03-23@100", "principal": null}, "2": {"duedate": "2015-04-23@250", "principal": null}}
--| "100001", {}
--| "100002", null

--! case text-is-not-converted-on-insert
--! control rewrite-in-the-staging-table
insert overwrite table dw_kubiao select * from temp_kubiao;
--! expect error semantic 10044 "Cannot convert column 1 from string to map<string,struct<duedate:string,principal:int>>"

--! case rewrite-in-the-staging-table
insert overwrite table temp_kubiao select user_id, regexp_replace(borrow_repay_record, '@', '\004') from temp_kubiao;
--! expect ok

--! case rewritten-text-holds-byte-four
select * from temp_kubiao;
--! expect rows (user_id string, borrow_repay_record string)
--| "100000", "1:2015-03-23\u0004100|2:2015-04-23\u0004250"
--| "100001", ""
--| "100002", null

load data inpath '${warehouse}/temp_kubiao' overwrite into table dw_kubiao;

--! case byte-four-splits-the-struct
select * from dw_kubiao;
--! expect rows (user_id string, borrow_repay_record map<string,struct<duedate:string,principal:int>>)
--| "100000", {"1": {"duedate": "2015-03-23", "principal": 100}, "2": {"duedate": "2015-04-23", "principal": 250}}
--| "100001", {}
--| "100002", null

insert overwrite table dw_kubiao
select '100003', map('1', named_struct('duedate', '2015-05-23', 'principal', 75));

--! case hive-writes-byte-four-itself
dfs -cat ${warehouse}/dw_kubiao/*;
--! expect rows (`DFS Output` string)
--| "100003,1:2015-05-23\u000475"
