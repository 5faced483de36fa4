"""Reads content, checks it, and applies it to a world."""

from maid_server.authoring.schema import AnyCase, Concern, Facet, Hour, Ref, Schema, Section, Shape, Share, Spec

__all__ = ["AnyCase", "Concern", "Facet", "Hour", "Ref", "Schema", "Section", "Shape", "Share", "Spec"]
