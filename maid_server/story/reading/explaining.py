"""A speech act in words, for a builder."""

from maid_server.engine import World
from maid_server.story.reading.acts import Act, Mention, Sort

MOST_SHOWN = 5
_OPEN = {Sort.ASKED: "asked for", Sort.ANYONE: "any", Sort.SOMEONE: "an unknown doer"}


def explained(world: World, act: Act) -> dict[str, str]:
    """Each part of an act that has a value, by its label."""
    rows = {"Words": act.text, "Act": act.intent.value}
    if act.deed:
        rows["Predicate"] = act.deed.predicate if act.deed.true else f"{act.deed.predicate} (denied)"
        for role, mention in act.deed.parts.items():
            rows[role.capitalize()] = _explained(mention)
    elif act.about:
        rows["About"] = _explained(act.about)
    if not act.deed:
        rows["Names"] = "; ".join(_explained(mention) for mention in act.mentions if mention is not act.about)
        rows["Points at"] = ", ".join(act.predicates)
    rows["Asks"] = act.asks if act.is_question else ""
    if act.span:
        rows["Time"] = f"{world.clock.stamp(act.span.first)} to {world.clock.stamp(act.span.last)}"
    rows["Problem"] = act.problem
    return {label: value for label, value in rows.items() if value}


def _explained(mention: Mention) -> str:
    meaning = _OPEN.get(mention.sort) or " or ".join(mention.ids()[:MOST_SHOWN]) or "nothing that is known"
    count = ""
    if mention.count:
        count = f", {mention.count} of them"
    return f"'{mention.text}' = {meaning}{count}"
