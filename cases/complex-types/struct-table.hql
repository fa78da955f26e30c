-- A struct column in a text table, and its fields.
--! tags example-A16, example-A17, struct, text-format

--! case create-with-angle-brackets
create table hive_struct(ip string,userinfo struct<name:string,age:int>)
row format delimited fields terminated by '#'
collection items terminated by ':';
--! expect ok

--! case create-without-angle-brackets
--! control create-with-angle-brackets
create table bare_struct(ip string,userinfo structname:string,age:int)
row format delimited fields terminated by '#'
collection items terminated by ':';
--! expect error parse

--! case create-without-colons
--! control create-with-angle-brackets
create table spaced_struct(userinfo struct<name string,age int>);
--! expect error parse

--! file hive_struct.txt
--| "192.168.1.1#ann:40\n"
--| "192.168.1.2#bo:50\n"
--| "192.168.1.3#cy:60\n"
--| "192.168.1.4#di:70\n"
load data local inpath '${files}/hive_struct.txt'
overwrite into table hive_struct;

--! case select-star
select * from hive_struct;
--! expect rows (ip string, userinfo struct<name:string,age:int>)
--| "192.168.1.1", {"name": "ann", "age": 40}
--| "192.168.1.2", {"name": "bo", "age": 50}
--| "192.168.1.3", {"name": "cy", "age": 60}
--| "192.168.1.4", {"name": "di", "age": 70}

--! case fields-by-dot
select ip,userinfo.name,userinfo.age from hive_struct;
--! expect rows (ip string, name string, age int)
--| "192.168.1.1", "ann", 40
--| "192.168.1.2", "bo", 50
--| "192.168.1.3", "cy", 60
--| "192.168.1.4", "di", 70

--! case field-names-ignore-case
select USERINFO.Name from hive_struct;
--! expect rows (name string)
--| "ann"
--| "bo"
--| "cy"
--| "di"

--! case field-behind-a-table-alias
select s.userinfo.age + 1 as next_age from hive_struct s;
--! expect rows (next_age int)
--| 41
--| 51
--| 61
--| 71

--! case field-in-where
select ip from hive_struct where userinfo.age > 55;
--! expect rows (ip string)
--| "192.168.1.3"
--| "192.168.1.4"

--! case unknown-field
--! control fields-by-dot
select userinfo.height from hive_struct;
--! expect error semantic "cannot find field height"

--! case field-by-brackets
--! control fields-by-dot
select userinfo['name'] from hive_struct;
--! expect error semantic 10033

--! case dot-on-a-string
--! control fields-by-dot
select ip.name from hive_struct;
--! expect error semantic 10042

--! file edges.txt
--| "empty#\n"
--| "null#\\N\n"
--| "short\n"
--| "one-field#ann\n"
--| "three-fields#ann:40:tall\n"
--| "null-fields#\\N:\\N\n"
--| "bad-age#ann:forty\n"
--| "padded#ann :40\n"
load data local inpath '${files}/edges.txt' overwrite into table hive_struct;

--! case empty-field-is-a-struct
select userinfo from hive_struct where ip = 'empty';
--! expect rows (userinfo struct<name:string,age:int>)
--| {"name": "", "age": null}

--! case null-marker-is-null-struct
select userinfo from hive_struct where ip = 'null';
--! expect rows (userinfo struct<name:string,age:int>)
--| null

--! case short-line-is-null-struct
select userinfo from hive_struct where ip = 'short';
--! expect rows (userinfo struct<name:string,age:int>)
--| null

--! case missing-field-is-null
select userinfo from hive_struct where ip = 'one-field';
--! expect rows (userinfo struct<name:string,age:int>)
--| {"name": "ann", "age": null}

--! case extra-field-is-dropped
select userinfo from hive_struct where ip = 'three-fields';
--! expect rows (userinfo struct<name:string,age:int>)
--| {"name": "ann", "age": 40}

--! case struct-of-nulls-is-not-null
select userinfo from hive_struct where ip = 'null-fields';
--! expect rows (userinfo struct<name:string,age:int>)
--| {"name": null, "age": null}

--! case text-in-a-number-field-is-null
select userinfo from hive_struct where ip = 'bad-age';
--! expect rows (userinfo struct<name:string,age:int>)
--| {"name": "ann", "age": null}

--! case fields-of-null-and-damaged-structs
select ip, userinfo.name, userinfo.age from hive_struct;
--! expect rows (ip string, name string, age int)
--| "empty", "", null
--| "null", null, null
--| "short", null, null
--| "one-field", "ann", null
--| "three-fields", "ann", 40
--| "null-fields", null, null
--| "bad-age", "ann", null
--| "padded", "ann ", 40
