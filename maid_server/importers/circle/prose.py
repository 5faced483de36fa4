"""Circle's hard-wrapped text as names and paragraphs."""

import re

_DRAWING = re.compile(r"[-=_*|+/\\#]{3}|\S {4,}\S|^\s*\|", re.MULTILINE)
_ARTICLES = ("A ", "An ", "The ", "Some ")


def paragraphs(text: str) -> str:
    """Join wrapped lines, where an indent starts a paragraph. A sign or a map keeps its shape."""
    if _DRAWING.search(text):
        return text.strip("\n")
    return "\n".join(" ".join(part.split()) for part in re.split(r"\n(?=\s)", text) if part.strip())


def title(text: str, fallback: str) -> str:
    return " ".join(text.split())[:120] or fallback


def noun(text: str, fallback: str) -> str:
    """A name fit for the middle of a sentence."""
    name = title(text, fallback).rstrip(".") or fallback
    if name.startswith(_ARTICLES):
        return name[0].lower() + name[1:]
    return name


def details(extras: dict[str, str]) -> dict[str, str]:
    return {
        " ".join(words.lower().split()): paragraphs(text) for words, text in extras.items() if words.strip() and text
    }
