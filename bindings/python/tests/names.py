"""Lists the public names of the package, a line each.

`python names.py`, with a release installed, writes the file that freezes that release.
"""

import inspect
from collections.abc import Callable, Iterator
from typing import Any

import lastmove


def parameters(name: str, function: Callable[..., Any]) -> Iterator[str]:
    """A line for each, so that a later release may add one, but not one that is required."""
    listed = inspect.signature(function).parameters.values()
    named = [it for it in listed if it.kind is not it.VAR_KEYWORD]
    required = [it.name for it in named if it.default is it.empty]
    yield f"{name} requires ({', '.join(required)})"
    for place, it in enumerate(listed):
        default = "" if it.default is it.empty else f" = {it.default!r}"
        position = "" if it.kind is it.KEYWORD_ONLY else f" at {place}"
        yield f"{name} takes {it.name}{default}, {it.kind.description}{position}"


def members(name: str, kind: type) -> Iterator[str]:
    for base in kind.__mro__[1:]:
        if base.__module__ == "builtins" or base.__name__ in lastmove.__all__:
            yield f"{name} is a {base.__name__}"
    for place, field in enumerate(getattr(kind, "_fields", ())):
        yield f"{name} has the field {field.lstrip('_')} at {place}"
    ours = [base for base in kind.__mro__ if base.__module__.startswith("lastmove")]
    for member in sorted({member for base in ours for member in vars(base)}):
        value = getattr(kind, member, None)
        is_private = member.startswith("_") and not member.endswith("_")
        if is_private or member == "__init_subclass__":
            continue
        if inspect.isfunction(value) or inspect.ismethod(value):
            yield from parameters(f"{name}.{member}", value)
        elif not member.startswith("_"):
            yield f"{name}.{member} is an attribute"


def names() -> Iterator[str]:
    for name in lastmove.__all__:
        item = getattr(lastmove, name)
        if inspect.isclass(item):
            yield from members(name, item)
        elif callable(item):
            yield from parameters(name, item)
        elif isinstance(item, tuple):
            yield from (f"{name} holds {entry!r}" for entry in item)
        else:
            yield f"{name} is of type {type(item).__name__}"


if __name__ == "__main__":
    print(*names(), sep="\n")
