"""The weekly election of the office that the law names, and what its holder may do."""

from maid_server.story.elections.ballot import BallotComponent, stand
from maid_server.story.elections.voters import leaning
