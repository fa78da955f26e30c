-- Joins that some release gets wrong, or crashes on.
--! tags engine-bug

CREATE TABLE loans (id INT, book INT, days INT);
--! given loans
--| 1, 1, 1
--| 2, 2, 9

CREATE TABLE returns (id INT, book INT, fine INT);
--! given returns
--| 1, 1, 1
--| 2, 2, 2
--| 4, 2, null

--! case full-join-with-a-filter
SELECT l.id, r.id AS back FROM loans l FULL JOIN returns r ON l.book = r.book AND l.days = 1;
--! expect rows (id int, back int)
--| 1, 1
--| 2, null
--| null, 2
--| null, 4

--! case full-join-with-a-filter-and-an-inequality
--! control full-join-with-a-filter
--! change joins-take-any-condition
SELECT l.id, r.id AS back FROM loans l FULL JOIN returns r ON l.book = r.book AND l.id <= r.id AND l.days = 1;
--! expect rows (id int, back int)
--| 1, 1
--| 2, null
--| null, 2
--| null, 4
--! expect on ..2.1 error semantic 10017

--! case semi-join-with-three-alternatives
--! control full-join-with-a-filter
--! change joins-take-any-condition, semi-join-takes-any-condition
SELECT l.id FROM loans l LEFT SEMI JOIN returns r ON l.book <=> r.book AND (r.id = 9 OR (r.book IS NULL OR r.fine = 2));
--! expect rows (id int)
--| 2
--! expect on ..2.1 error semantic 10019
--! expect on 2.3..2.3 error semantic 10004

--! case semi-join-with-a-range-among-its-alternatives
--! control full-join-with-a-filter
--! change joins-take-any-condition, semi-join-takes-any-condition
SELECT l.id FROM loans l LEFT SEMI JOIN returns r ON l.book = r.book AND (r.id = l.days OR r.fine BETWEEN 2 AND 3);
--! expect rows (id int)
--| 1
--| 2
--! expect on ..2.1 error semantic 10019
--! expect on 2.3..2.3 error semantic 10004

--! case semi-join-with-three-alternatives-of-both-sides
--! control full-join-with-a-filter
--! change joins-take-any-condition, semi-join-takes-any-condition
SELECT l.id FROM loans l LEFT SEMI JOIN returns r ON l.book = r.book AND (l.days = 5 OR (r.id IS NULL OR r.fine = 2));
--! expect rows (id int)
--| 2
--! expect on ..2.1 error semantic 10019
--! expect on 2.3..2.3 error semantic 10004
