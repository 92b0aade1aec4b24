"""Keeps a device's tokens and passwords out of whatever is written."""

import re
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

MASK = "***"
_LEAST_LENGTH = 6  # A shorter value would be found in unrelated text.
_WORDS = (
    r"(?:token|secret|passw(?:or)?d|passphrase|credential|apikey|cookie|authorization)s?"
    r"|(?<![a-z])(?:key|auth|sig|signature)"
)
_SECRET_NAME = re.compile(rf"(?:{_WORDS}|_(?:pass|pwd|pat|dsn))(?![a-z])", re.IGNORECASE)
# In a value: the login in a URL, a flag or a parameter with such a name, and well-known tokens.
_WITHIN = re.compile(
    r"://(?P<login>[^\s/]+)(?=@)"
    rf"|(?:(?:{_WORDS})=|\bBearer )(?P<flag>[^\s&;]+)"
    r"|\b(?P<token>(?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox[abp]-|AKIA)[\w-]{16,})",
    re.IGNORECASE,
)


def _secrets_in(name: str, value: str) -> list[str]:
    if value and _SECRET_NAME.search(name):
        return [value]
    return [match[match.lastgroup or 0] for match in _WITHIN.finditer(value)]


def masked(variables: Mapping[str, str]) -> dict[str, str]:
    def shown(name: str, value: str) -> str:
        if value and _SECRET_NAME.search(name):
            return MASK
        return _WITHIN.sub(lambda x: x[0].removesuffix(x[x.lastgroup or 0]) + MASK, value)

    return {name: shown(name, value) for name, value in variables.items()}


def masked_arguments(words: Sequence[str]) -> list[str]:
    """As in `--token=VALUE`, `--api-key VALUE`, or a URL with a login."""
    before = [x if x.startswith("-") and "=" not in x else "" for x in ("", *words)]
    return [masked({name: word})[name] for name, word in zip(before, words, strict=False)]


def secrets_of(variables: Mapping[str, str]) -> list[str]:
    """The longest come first, since one may hold another."""
    found = {x for name, value in variables.items() for x in _secrets_in(name, value)}
    return sorted((x for x in found if len(x) >= _LEAST_LENGTH), key=len, reverse=True)


def without_secrets(data: Any, secrets: Sequence[str]) -> Any:
    """Plain data, with the secrets masked in all of its text."""
    if not secrets:
        return data
    if isinstance(data, str):
        return reduce(lambda text, secret: text.replace(secret, MASK), secrets, data)
    if isinstance(data, dict):
        return {key: without_secrets(value, secrets) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(without_secrets(value, secrets) for value in data)
    return data
