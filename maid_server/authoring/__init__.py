"""Reads content, checks it, applies it to a world, and keeps builders' edits over it. It knows no game."""

from maid_server.authoring.aside import SetAsideWithComponent
from maid_server.authoring.content import Content, ContentChangedEvent
from maid_server.authoring.fields.families import OneOf
from maid_server.authoring.fields.reviewing import warnings_about
from maid_server.authoring.fields.schema import AnyCase, Concern, Facet, Hour, Ref, Schema, Section, Shape, Share, Spec
from maid_server.authoring.files.sources import ContentError
from maid_server.authoring.loading import install, load_content, recall_content

__all__ = ["Concern", "Content", "Facet", "Ref", "Schema", "Section", "Spec"]
