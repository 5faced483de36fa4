"""How the language model is doing."""

from collections import Counter
from math import ceil
from statistics import median_high

from maid_server.commands import Context, command
from maid_server.engine import Role
from maid_server.llm import BreakerState, NarrativeSystem
from maid_server.story.talk import ModelVoice


@command("@llm", topic="Admin", role=Role.ADMIN)
def llm(ctx: Context) -> None:
    """Show the language model's queue, breaker, latency, tokens and fallbacks. Counts run from the server's start."""
    models = ctx.world.resource(NarrativeSystem)
    voice = ctx.world.resource(ModelVoice)
    ai = ctx.world.settings.ai
    queue = models.queue
    breaker = str(queue.breaker.state)
    if queue.breaker.state is BreakerState.OPEN:
        breaker += f", next probe in {ceil(queue.breaker.seconds_left)} s"
    latency = "no answers yet"
    if queue.latencies:
        latency = f"median {median_high(queue.latencies):.2f} s, slowest {max(queue.latencies):.2f} s"
    rows = {
        "Provider": f"{ai.provider}, model {ai.model}" if models.provider else "none (set MAID_AI_PROVIDER to use one)",
        "Queue": f"{queue.waiting} of {queue.MAX_QUEUED} waiting, {queue.running} of {queue.concurrency} running",
        "Breaker": breaker,
        "Latency": f"{latency}, limit {queue.timeout:g} s",
        "Tokens": f"{models.budget.tokens_today:,} of {ai.daily_tokens:,} today (UTC)",
        "Calls": f"{queue.answered:,} answered, {_tally(queue.failures, 'failed')}",
        "Fallbacks": f"{voice.used:,} replies used, {_tally(voice.fallbacks, 'fell back')}",
    }
    if queue.last_failure:
        rows["Fault"] = queue.last_failure
    ctx.send("\n".join(f"{label + ':':<11}{value}" for label, value in rows.items()))


def _tally(reasons: Counter[str], verb: str) -> str:
    rows = [f"{count:>14,} {reason}" for reason, count in reasons.most_common()]
    return "\n".join([f"{reasons.total():,} {verb}", *rows])
