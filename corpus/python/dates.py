"""Dates in the Gregorian calendar, and times of day."""

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def is_leap_year(year: int) -> bool:
    """Tell whether a year has a 29th of February."""
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def days_in_month(year: int, month: int) -> int:
    """Give the number of days in a month, where January is 1."""
    if not 1 <= month <= 12:
        raise ValueError(f"no month {month}")
    if month == 2:
        return 29 if is_leap_year(year) else 28
    return 30 if month in (4, 6, 9, 11) else 31


def day_of_year(date: str) -> int:
    """Give the position of a date such as 2024-03-01 in its year."""
    year, month, day = map(int, date.split("-"))
    return day + sum(days_in_month(year, earlier) for earlier in range(1, month))


def days_between(start: str, end: str) -> int:
    """Give the number of days from one date such as 2024-03-01 to another."""
    return _day_number(end) - _day_number(start)


def weekday(date: str) -> str:
    """Give the day of the week of a date such as 2024-03-01."""
    return WEEKDAYS[(_day_number(date) - 1) % 7]


def us_date_to_iso(date: str) -> str:
    """Turn a date such as 3/1/2024 into 2024-03-01."""
    month, day, year = map(int, date.split("/"))
    return f"{year:04}-{month:02}-{day:02}"


def seconds_to_clock(seconds: int) -> str:
    """Write a number of seconds as hours, minutes and seconds, such as 01:02:03."""
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def clock_to_seconds(clock: str) -> int:
    """Give the number of seconds in a time such as 01:02:03."""
    hours, minutes, seconds = map(int, clock.split(":"))
    return 3600 * hours + 60 * minutes + seconds


def _day_number(date: str) -> int:
    past = int(date.partition("-")[0]) - 1
    return 365 * past + past // 4 - past // 100 + past // 400 + day_of_year(date)
