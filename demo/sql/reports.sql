CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, amount REAL);

-- What each customer has paid.
SELECT customer, sum(amount) AS total
FROM orders WHERE status = 'paid' GROUP BY customer;

-- Those who get a gift.
SELECT customer, sum(amount) AS total
FROM orders WHERE status = 'paid' GROUP BY customer
HAVING sum(amount) >= 1000 ORDER BY total DESC;
