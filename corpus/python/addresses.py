"""The parts of e-mail addresses, web addresses and file names."""


def email_alias(address: str) -> str:
    """Give the part of an e-mail address before the at sign."""
    return address[: address.index("@")]


def email_domain(address: str) -> str:
    """Give the domain of an e-mail address."""
    at = address.find("@")
    if at < 0:
        raise ValueError(f"no at sign in {address}")
    return address[at + 1 :]


def mask_email(address: str) -> str:
    """Hide all but the first character of an e-mail address's alias behind stars."""
    alias = email_alias(address)
    return alias[0] + "*" * (len(alias) - 1) + "@" + email_domain(address)


def url_host(url: str) -> str:
    """Give the host name of a web address."""
    authority = url.split("://", 1)[1].split("/")[0].split("?")[0]
    return authority.rpartition("@")[2].partition(":")[0]


def query_parameters(url: str) -> dict[str, str]:
    """Give the parameters after the question mark of a web address."""
    query = url[url.index("?") + 1 :].partition("#")[0]
    pairs = (pair.partition("=") for pair in query.split("&") if pair)
    return {name: value for name, _, value in pairs}


def file_name(path: str) -> str:
    """Give the last part of a path."""
    return path.rpartition("/")[2]


def file_extension(path: str) -> str:
    """Give the extension of a file name without its dot, or nothing if it has none."""
    stem, _, extension = file_name(path).rpartition(".")
    return extension if stem else ""


def ipv4_to_number(address: str) -> int:
    """Give an IPv4 address as one integer."""
    first, second, third, fourth = map(int, address.split("."))
    return first << 24 | second << 16 | third << 8 | fourth
