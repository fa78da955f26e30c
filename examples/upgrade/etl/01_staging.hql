-- Cleans the day's source rows.
source ../lib/settings.hql;
CREATE DATABASE IF NOT EXISTS stg;
USE stg;

CREATE TABLE orders (order_id BIGINT, customer_id INT, status STRING, coupon STRING)
PARTITIONED BY (dt STRING) STORED AS ORC;
ALTER TABLE orders DROP IF EXISTS PARTITION (dt = '${day}');
INSERT OVERWRITE TABLE orders PARTITION (dt = '${day}')
SELECT order_id, customer_id, status, coupon FROM ods.orders WHERE dt = '${hivevar:day}';

CREATE TABLE deliveries STORED AS ORC AS
SELECT order_id, CAST(promised AS DATE) AS promised_on FROM ods.orders WHERE dt = '${day}';

CREATE TABLE order_times STORED AS PARQUET AS
SELECT order_id, unix_timestamp(placed) AS placed_at FROM ods.orders WHERE dt = '${day}';

CREATE TABLE lines STORED AS ORC AS
SELECT order_id, sku, quantity, quantity * price AS amount FROM ods.order_lines;

CREATE TABLE customers STORED AS AVRO AS
SELECT customer_id, upper(name) AS name, region, preferences FROM ods.customers;

CREATE TABLE visits (customer_id INT, seen TIMESTAMP, page STRING) STORED AS ORC;
INSERT OVERWRITE TABLE visits
SELECT customer_id, CAST(millis AS TIMESTAMP), page FROM ods.clicks;

CREATE TABLE click_sources AS
SELECT customer_id, coalesce(get_json_object(payload, '$.source'), 'direct') AS source FROM ods.clicks;

CREATE TABLE product_tags AS
SELECT sku, tag FROM ods.products LATERAL VIEW explode(tags) t AS tag;
