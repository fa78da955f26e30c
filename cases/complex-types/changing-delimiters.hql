-- SET SERDEPROPERTIES changes a map's delimiters. A partition keeps those that it was made with.
--! tags example-A24, map, partition, text-format

--! file phases.txt
--| "1,a=paid#b=due\n"

create table flat(id int, phases map<string,string>)
row format delimited fields terminated by ',' collection items terminated by '#' map keys terminated by ':';
load data local inpath '${files}/phases.txt' into table flat;

--! case wrong-key-delimiter-leaves-values-null
select * from flat;
--! expect rows (id int, phases map<string,string>)
--| 1, {"a=paid": null, "b=due": null}

--! case set-serde-properties
alter table flat set serdeproperties ('mapkey.delim'='=');
--! expect ok

--! case same-file-is-read-anew
select * from flat;
--! expect rows (id int, phases map<string,string>)
--| 1, {"a": "paid", "b": "due"}

--! case alter-has-no-map-keys-clause
--! control set-serde-properties
alter table flat map keys terminated by '=';
--! expect error parse

--! case alter-of-missing-table
--! control set-serde-properties
alter table absent set serdeproperties ('mapkey.delim'='=');
--! expect error semantic 10001 "Table not found"

create table dw_kubiao(id int, phases map<string,string>) partitioned by (dt string)
row format delimited fields terminated by ',' collection items terminated by '#' map keys terminated by ':';
load data local inpath '${files}/phases.txt' into table dw_kubiao partition (dt='altered');
load data local inpath '${files}/phases.txt' into table dw_kubiao partition (dt='reloaded');
alter table dw_kubiao set serdeproperties ('mapkey.delim'='=');
load data local inpath '${files}/phases.txt' into table dw_kubiao partition (dt='new');

--! case old-partition-keeps-its-delimiter
select phases from dw_kubiao where dt = 'altered';
--! expect rows (phases map<string,string>)
--| {"a=paid": null, "b=due": null}

--! case new-partition-takes-the-new-delimiter
select phases from dw_kubiao where dt = 'new';
--! expect rows (phases map<string,string>)
--| {"a": "paid", "b": "due"}

alter table dw_kubiao partition (dt='altered') set serdeproperties ('mapkey.delim'='=');

--! case partition-can-be-altered-itself
select phases from dw_kubiao where dt = 'altered';
--! expect rows (phases map<string,string>)
--| {"a": "paid", "b": "due"}

alter table dw_kubiao drop partition (dt='reloaded');
load data local inpath '${files}/phases.txt' into table dw_kubiao partition (dt='reloaded');

--! case dropped-and-reloaded-partition-takes-the-new-delimiter
select phases from dw_kubiao where dt = 'reloaded';
--! expect rows (phases map<string,string>)
--| {"a": "paid", "b": "due"}
