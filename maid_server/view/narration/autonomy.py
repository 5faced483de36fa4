"""What players see NPCs do: setting about an action, and the small gestures that fill it."""

from collections.abc import Sequence

from maid_server import realm
from maid_server.autonomy import Brains, NPCActionEvent, NPCGestureEvent, NPCSocialInteractionEvent
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone
from maid_server.view.narrator import Narrator

LINES_REMEMBERED = 10
OPENINGS = {
    "work": ("sets to work.", "rolls up both sleeves and gets started.", "takes up the day's work."),
    "craft_item": ("lays out tools and materials.", "starts on a new piece.", "bends over the bench."),
    "sell_item": ("sets out the wares.", "opens for trade."),
    "socialize": ("settles in among the company.", "looks round for a friendly face."),
    "guard": ("takes up a post.", "plants both feet and stands watch."),
    "worship": ("kneels to pray.", "falls silent, head bowed."),
    "train": ("limbers up for drill.", "steps out to practise."),
    "rest": ("sits down with a sigh.", "stops for a breather."),
    "investigate": ("begins to look closely at the ground.", "starts hunting about for traces."),
}
ALARMS = {
    "raid": "{actor:the} {actor:close} in, looking for prey!",
    "confront": "{actor:the} {actor:round} on {target:the}.",
    "call_for_help": "{actor:the} {actor:raise} the alarm!",
}
GESTURES = {
    "work": (
        "works on, steadily.",
        "straightens up, stretches, and goes back to work.",
        "wipes a sleeve across a damp brow.",
        "looks over what is done and what is left to do.",
        "hums a few bars while working.",
    ),
    "craft_item": (
        "turns the work to the light and squints at it.",
        "picks out a finer tool.",
        "measures once more, to be sure.",
        "blows the dust off a half-made piece.",
    ),
    "sell_item": (
        "turns the best of the wares to the front.",
        "counts the takings, lips moving.",
        "glances up, hoping for a customer.",
        "chalks up a new price.",
    ),
    "eat": ("chews thoughtfully.", "mops up the last of it with a crust.", "blows on a hot mouthful."),
    "sleep": ("snores softly.", "mumbles something and turns over.", "sleeps on, breathing slowly."),
    "rest": ("stretches out both legs.", "yawns.", "gazes at nothing much.", "rubs a stiff shoulder."),
    "socialize": (
        "laughs at some old joke.",
        "leans back, in no hurry to be anywhere.",
        "taps out a tune with two fingers.",
        "looks round to see who has come in.",
        "nods along, a little behind the story.",
        "starts a tale, and is talked over.",
        "pretends not to be listening, and leans closer.",
        "ticks something off on three fingers.",
    ),
    "gossip": ("glances about before going on.", "leans closer, voice lowered."),
    "patrol": ("peers into the corners.", "stops, listens, and seems satisfied.", "looks each face over in turn."),
    "guard": (
        "shifts from one foot to the other.",
        "watches who comes and goes.",
        "stifles a yawn and stands straighter.",
    ),
    "worship": ("murmurs a prayer.", "bows low.", "keeps very still, eyes closed."),
    "train": ("lunges, recovers, and lunges again.", "runs through the same three steps.", "stops to catch a breath."),
    "wander": ("ambles about.", "stops to look at something, and loses interest.", "scuffs at the ground."),
    "investigate": ("crouches for a closer look.", "paces out a distance, frowning."),
    "flee": ("keeps glancing at the way in.", "is shaking."),
}
IDLE = ("looks about.", "shifts a little.", "seems lost in thought.", "scratches an ear.", "stifles a sneeze.")
BEASTS = {
    realm.Kind.ANIMAL: ("noses at the ground.", "lifts its head and listens.", "shakes itself.", "eyes you warily."),
    realm.Kind.MONSTER: ("sniffs the air.", "prowls to and fro.", "watches you without blinking."),
}


class LifeNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._brains = world.resource(Brains)
        self._chance = world.chance("gestures")
        self._lately: dict[str, list[str]] = {}
        """The last few lines in each room. Rather than use one again soon, an NPC lets its turn go by."""

    def began(self, event: NPCActionEvent) -> None:
        if not (cast := self.cast(event.room_id, event.npc_id)):
            return
        npc = cast[0]
        target = self.entities.get(event.target_id or "", "nobody")
        if template := ALARMS.get(event.action):
            self.audience.narrate(event.room_id, template, tone=Tone.DANGER, actor=npc, target=target)
        elif event.action in OPENINGS and realm.kind_of(npc) not in BEASTS and self.ambience.take_turn(event.room_id):
            self._show(npc, event.room_id, self._written(npc) or OPENINGS[event.action])

    def gestured(self, event: NPCGestureEvent) -> None:
        if cast := self.cast(event.room_id, event.npc_id):
            npc = cast[0]
            kind = realm.kind_of(cast[0])
            if kind in BEASTS and realm.is_awake(npc):
                usual = BEASTS[kind]
            else:
                usual = GESTURES.get(event.action or "", IDLE)
            written = self._written(npc)
            self._show(npc, event.room_id, written or usual, usual if written and event.action != "custom" else ())

    def met(self, event: NPCSocialInteractionEvent) -> None:
        npc = self.entities.get(event.npc_id)
        room_id = None
        if npc and event.interaction == "socialize":
            room_id = realm.room_id_of(npc)
        if room_id and (cast := self.cast(room_id, event.npc_id, event.target_id)):
            self.chore(room_id, "{actor} {actor:share} a joke with {other}.", actor=cast[0], other=cast[1])

    def _written(self, npc: Entity) -> Sequence[str]:
        """The builder's own lines for what the NPC is doing, if it is doing what its schedule says, and where."""
        brain = self._brains.of.get(npc.id)
        if brain is None or brain.action is None:
            return ()
        block = brain.scheduled(brain.action)
        if block is None:
            return ()
        if block.route or brain.routine.place in (None, brain.room_id):
            return block.doing
        return ()

    def _show(self, npc: Entity, room_id: str, lines: Sequence[str], others: Sequence[str] = ()) -> None:
        lately = self._lately.setdefault(room_id, [])
        fresh = [line for line in lines if line not in lately] or [line for line in others if line not in lately]
        if not fresh:
            del lately[: self._chance.randint(0, 1)]
            return
        line = self._chance.choice(fresh)
        lately[:] = [*lately[1 - LINES_REMEMBERED :], line]
        if line.endswith((".", "!", "?", '"')):
            does = line
        else:
            does = f"{line}."
        self.audience.narrate(room_id, "{actor} {does}", ambient=True, actor=npc, does=does)


def install(world: World) -> None:
    narrator = LifeNarrator(world)
    world.events.subscribe(NPCActionEvent, narrator.began)
    world.events.subscribe(NPCGestureEvent, narrator.gestured)
    world.events.subscribe(NPCSocialInteractionEvent, narrator.met)
