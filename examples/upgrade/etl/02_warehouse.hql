-- Builds the facts and dimensions.
source ../lib/settings.hql;
CREATE DATABASE IF NOT EXISTS dw;
USE dw;

CREATE TABLE sales (order_id BIGINT, customer_id INT, sku STRING, amount DECIMAL(19,2))
PARTITIONED BY (dt STRING) STORED AS ORC;
INSERT OVERWRITE TABLE sales PARTITION (dt)
SELECT o.order_id, o.customer_id, l.sku, l.amount, o.dt
FROM stg.orders o JOIN stg.lines l ON o.order_id = l.order_id
WHERE o.status = ${paid};

CREATE TABLE customer_rank STORED AS ORC AS
SELECT customer_id, region, rank() OVER (PARTITION BY region ORDER BY score DESC) AS place
FROM ods.customers;

CREATE TABLE invoice_lines AS
SELECT order_id, sku, concat('EUR ', CAST(amount AS STRING)) AS label FROM stg.lines;

CREATE TABLE premium_products (sku STRING, category STRING);
INSERT OVERWRITE TABLE premium_products
SELECT DISTINCT p.sku, p.category
FROM ods.products p JOIN ods.order_lines l ON p.sku = l.sku
WHERE l.price >= p.list_price AND l.price > 20;

CREATE TABLE baskets STORED AS ORC AS
SELECT customer_id, collect_set(sku) AS skus FROM sales GROUP BY customer_id;

CREATE TABLE category_weight STORED AS ORC AS
SELECT category, sum(weight / 3) AS third_of_weight FROM ods.products GROUP BY category;

CREATE TABLE load_audit AS
SELECT count(*) AS orders, current_timestamp AS loaded_at FROM stg.orders;

CREATE TABLE mailing_sample AS
SELECT customer_id, region, rand() AS draw, uuid() AS token FROM stg.customers;

CREATE TABLE paid_orders (order_id BIGINT, customer_id INT);
CREATE TABLE open_orders (order_id BIGINT, customer_id INT);
CREATE TABLE refunded_orders (order_id BIGINT, customer_id INT);
FROM stg.orders
INSERT OVERWRITE TABLE paid_orders SELECT order_id, customer_id WHERE status = ${paid}
INSERT OVERWRITE TABLE open_orders SELECT order_id, customer_id WHERE status = 'open'
INSERT OVERWRITE TABLE refunded_orders SELECT order_id, customer_id WHERE status = 'refunded';
