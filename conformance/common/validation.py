"""Checks a document against a model, and words each error for the person who wrote the file."""

import re
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from conformance.common.problems import closest, quote, unknown
from conformance.common.yamlfile import Document, Place


class Model(BaseModel):
    model_config = ConfigDict(
        defer_build=True,
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )


M = TypeVar("M", bound=Model)

Words = Annotated[
    list[str],
    BeforeValidator(
        lambda value: [value] if isinstance(value, str) else value,
        json_schema_input_type=str | list[str],
    ),
]

_NEEDED = {
    **dict.fromkeys(["dict_type", "model_type"], "a mapping"),
    **dict.fromkeys(["list_type", "tuple_type"], "a list"),
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], "an integer"),
    **dict.fromkeys(["float_type", "float_parsing"], "a number"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "true or false"),
    "string_type": "text",
}


def check_version(document: Document, newest: int, main_key: str) -> None:
    """Stops at a file of another format, where any further complaint would mislead."""
    data = document.data
    if not isinstance(data, dict):
        document.report((), f"the file must be a mapping with the keys 'version' and {main_key!r}")
        document.raise_problems()
    version = data.get("version")
    if isinstance(version, str) and re.fullmatch(r"[0-9]{1,9}", version):
        version = data["version"] = int(version)
    if isinstance(version, int | float) and version > newest:
        cause = f"format version {version} is newer than this release reads ({newest})"
        document.report(("version",), f"{cause}; upgrade xla-conformance")
        document.raise_problems()


def validate(model: type[M], document: Document, place: Place = ()) -> M | None:
    """The value at `place` as a model. Errors go to the document.

    After errors the result is a best guess, or None. It only serves to find further errors.
    """
    data = document.data
    for step in place:
        data = data[step]
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    meant = {
        (*error["loc"][:-1], closest(error["loc"][-1], _keys_at(model, error["loc"][:-1])))
        for error in errors
        if error["type"] == "extra_forbidden"
    }
    for error in errors:
        if not (error["type"] == "missing" and error["loc"] in meant):
            document.report(place + error["loc"], _describe(model, error))
        data = _mended(model, data, error["loc"], error)
    try:
        return model.model_validate(data)
    except ValidationError:
        return None


def _describe(model: type[Model], error: ErrorDetails) -> str:
    kind, place, value = error["type"], error["loc"], error["input"]
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    if kind == "extra_forbidden":
        return unknown("key", key, _keys_at(model, place[:-1]))
    if kind == "missing" and key == place[-1]:
        return f"the key {key!r} is missing"
    if kind == "literal_error":
        return unknown(
            key, value, re.findall(r"[\w-]+", error["ctx"]["expected"].replace(" or ", " "))
        )
    subject = f"{key}: " if key and key != "[key]" else ""
    if kind in _NEEDED:
        found = "and there is nothing" if value is None else f"not {quote(value)}"
        return f"{subject}{_NEEDED[kind]} is needed here, {found}"
    message = error["msg"].removeprefix("Value error, ")
    return subject + message[0].lower() + message[1:]


def _mended(model: type[Model], data: Any, place: Place, error: ErrorDetails) -> Any:
    """A copy of `data` with a misspelt key corrected, or a bad optional value left out."""
    if not place or not isinstance(data, dict) or place[0] not in data:
        return data
    key, mended = place[0], dict(data)
    if len(place) > 1:
        mended[key] = _mended(model, data[key], place[1:], error)
    elif error["type"] == "extra_forbidden":
        value = mended.pop(key)
        if meant := closest(key, _keys_at(model, error["loc"][:-1])):
            mended.setdefault(meant, value)
    elif error["type"] in ("literal_error", "bool_parsing", "bool_type"):
        del mended[key]
    return mended


def _keys_at(annotation: Any, place: Place) -> dict[str, Any]:
    """The keys, with their types, of the model that validates the value at `place`."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = next(x for x in get_args(annotation) if x is not NoneType)
    if get_origin(annotation):  # A list or a dictionary.
        return _keys_at(get_args(annotation)[-1], place[1:])
    keys = {f.alias or name: f.annotation for name, f in annotation.model_fields.items()}
    return _keys_at(keys[place[0]], place[1:]) if place else keys
