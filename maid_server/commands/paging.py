"""Showing a long list a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from maid_server.engine import Refusal

T = TypeVar("T")


def paged(rows: Sequence[T], page: int, size: int, command: str) -> tuple[Sequence[T], str]:
    """The rows on a page, and a line that says how to get the next. That is empty if one page holds them all."""
    pages = max(1, ceil(len(rows) / size))
    if not 1 <= page <= pages:
        raise Refusal(f"There is no page {page}. The last is {pages}.")
    footer = ""
    if pages > 1:
        footer = f"Page {page} of {pages}."
    if page < pages:
        footer += f" '{command} page {page + 1}' has more."
    return rows[(page - 1) * size : page * size], footer
