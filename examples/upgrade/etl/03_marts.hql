-- What the dashboards read.
CREATE DATABASE IF NOT EXISTS mart;
USE mart;

CREATE VIEW best AS SELECT customer_id, region FROM dw.customer_rank WHERE place = 1;
CREATE TABLE top_customers AS SELECT region, customer_id FROM best;

CREATE TABLE region_sizes AS
SELECT region, count(*) AS customers FROM dw.customer_rank GROUP BY region;

CREATE TABLE visits_by_page AS
SELECT page, count(*) AS visits FROM stg.visits GROUP BY page;

CREATE TABLE delivery_days AS
SELECT order_id, promised_on, date_format('${day}', 'u') AS load_weekday FROM stg.deliveries;

CREATE TABLE tag_lists STORED AS ORC AS
SELECT sku, sort_array(collect_list(tag)) AS tags FROM stg.product_tags GROUP BY sku;

CREATE TABLE channels AS
SELECT customer_id, preferences['channel'] AS channel FROM stg.customers;

CREATE TABLE coupon_orders AS
SELECT order_id, lower(coupon) AS coupon FROM stg.orders WHERE coupon IS NOT NULL;

INSERT OVERWRITE DIRECTORY '/exports/sales/${day}' ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
SELECT order_id, sku, amount FROM dw.sales WHERE dt = '${day}';

-- Any one product of each category will do.
CREATE TABLE featured_products AS
SELECT category, sku
FROM (SELECT category, sku, row_number() OVER (PARTITION BY category ORDER BY length(category)) AS n FROM ods.products) t
WHERE n = 1;
