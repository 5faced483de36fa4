"""How the language model is doing."""

from collections import Counter
from math import ceil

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
    breaker = models.queue.breaker
    times = sorted(queue.latencies)
    probe = ""
    if breaker.state is BreakerState.OPEN:
        probe = f", next probe in {ceil(breaker.seconds_left)} s"
    rows = {
        "Provider": f"{ai.provider}, model {ai.model}" if models.provider else "none (set MAID_AI_PROVIDER to use one)",
        "Queue": f"{queue.waiting} of {queue.MAX_QUEUED} waiting, {queue.running} of {queue.concurrency} running",
        "Breaker": f"{breaker.state}{probe}",
        "Latency": (f"median {times[len(times) // 2]:.2f} s, slowest {times[-1]:.2f} s" if times else "no answers yet")
        + f", limit {queue.timeout:g} s",
        "Tokens": f"{models.budget.tokens_today:,} of {ai.daily_tokens:,} today (UTC)",
        "Calls": f"{queue.answered:,} answered, {_tally(queue.failures, 'failed')}",
        "Fallbacks": f"{voice.used:,} replies used, {_tally(voice.fallbacks, 'fell back')}",
    }
    if queue.last_failure:
        rows["Fault"] = queue.last_failure
    ctx.send("\n".join(f"{label + ':':<11}{value}" for label, value in rows.items()))


def _tally(reasons: Counter[str], verb: str) -> str:
    return f"{reasons.total():,} {verb}" + "".join(
        f"\n{count:>14,} {reason}" for reason, count in reasons.most_common()
    )
