"""Reads orders from the database."""

import sqlite3


def with_status(database: sqlite3.Connection, status: str) -> list[tuple[int, float]]:
    """Lists the number and the amount of each order that has this status."""
    query = "SELECT id, amount FROM orders WHERE status = :status"
    return database.execute(query, {"status": status}).fetchall()
