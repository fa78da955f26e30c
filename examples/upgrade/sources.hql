-- The tables that the nightly load finds in place.
CREATE DATABASE ods;

CREATE EXTERNAL TABLE ods.orders (
  order_id BIGINT, customer_id INT, status STRING, placed STRING, promised STRING, coupon STRING)
PARTITIONED BY (dt STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
LOCATION '/data/orders';
ALTER TABLE ods.orders ADD PARTITION (dt = '${day}') LOCATION '/data/orders/${day}';

CREATE EXTERNAL TABLE ods.order_lines (order_id BIGINT, sku STRING, quantity INT, price DECIMAL(8,2))
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
LOCATION '/data/order_lines';

CREATE EXTERNAL TABLE ods.customers (
  customer_id INT, name STRING, region STRING, score INT, preferences MAP<STRING,STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' COLLECTION ITEMS TERMINATED BY '|' MAP KEYS TERMINATED BY '='
LOCATION '/data/customers';

CREATE EXTERNAL TABLE ods.products (sku STRING, category STRING, weight DOUBLE, tags ARRAY<STRING>, list_price STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' COLLECTION ITEMS TERMINATED BY '|'
LOCATION '/data/products';

CREATE EXTERNAL TABLE ods.clicks (customer_id INT, millis BIGINT, page STRING, payload STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t'
LOCATION '/data/clicks';
