"""Makes up lines for the commands in a world's table, so that a new command is tried without anybody listing it.

A line follows one of a command's patterns. Each argument is usually something that could be meant, taken from what is
about the player just then, and sometimes something odd.
"""

from maid_server import minds, realm
from maid_server.commands import CommandTable
from maid_server.commands.grammar import Slot
from maid_server.story import gems

ODD = [
    *"all all. 0.x 2. .2 0 -1 1.5 1e9 nan inf 99999999999999999999 #1 ² ٣ é İ ß 日本 🙂".split(),
    *"{0} {a} %s $1 $* \\ ' \" ` : ; ! ? null true [] {} [a, *a - @world".split(),
    *"me here it him the a of to from in at about that not and with page entry on off".split(),
    "",
    "all all",
    "2 all",
    "x" * 300,
    "ha " * 200,
    "\x1b[2J\u202e",
]
FIELDS = "name description tags value slot health count room home exits capacity plural keywords shop kind".split()
WORDS = "north down on off auto width colour brief room npc item coins news work corpse door firmly 1 2 3 14".split()
ODDNESS = 0.15


class Typist:
    def __init__(self, world, chance):
        self.world = world
        self.chance = chance

    def commands_for(self, player):
        return [each for each in self.world.resource(CommandTable).commands if each.role <= player.ctx.role]

    def line(self, player, command):
        pattern = self.chance.choice(command.patterns)
        words = [self.chance.choice(pattern.verbs)]
        for element in self.chance.choice(pattern.forms):
            if not isinstance(element, Slot):
                words.append(self.chance.choice(sorted(element)))
            elif self.chance.random() < ODDNESS:
                words.append(self.chance.choice(ODD))
            else:
                words.append(self._argument(player, element))
        if self.chance.random() < ODDNESS / 2:
            words.insert(self.chance.randint(1, len(words)), self.chance.choice(ODD))
        return " ".join(words)

    def _argument(self, player, slot):
        """By the argument's kind or name if they are known here, and otherwise anything that a player might type."""
        makers = {
            self._body: "here npc listener thinker any_npc",
            self._host: "host",
            self._player: "player offender",
            self._held: "held held* gem ring",
            self._thing: "thing lying* containers items item",
            self._number: "number entry n feeling",
            self._exit: "door direction",
            self._claim: "claim",
            self._field: "field",
            self._id: "",
            self._word: "",
            self._phrase: "",
        }
        for label in (slot.kind, slot.name):
            for make, labels in makers.items():
                if label in labels.split():
                    return make(player)
        return self.chance.choice(list(makers))(player)

    def _name_among(self, entities):
        entities = list(entities)
        if not entities:
            return self.chance.choice(WORDS)
        entity = self.chance.choice(entities)
        return self.chance.choice([realm.name_of(entity), *realm.words_for(entity)])

    def _body(self, player):
        return self._name_among(self.world.resource(realm.Places).bodies_in(realm.room_id_of(player.entity)))

    def _host(self, player):
        gem_bearers = (realm.outermost_holder(self.world, gem) for gem in self.world.query(gems.GemComponent))
        return self._name_among(each for each in gem_bearers if each.has(realm.NPCComponent))

    def _player(self, player):
        return self._name_among(self.world.having(realm.PLAYER).values())

    def _held(self, player):
        return self._some(self._name_among(realm.things_in(self.world, player.entity)))

    def _thing(self, player):
        lying = self.world.resource(realm.Places).things_in(realm.room_id_of(player.entity))
        bodies = self.world.resource(realm.Places).bodies_in(realm.room_id_of(player.entity))
        held = [item for body in bodies for item in realm.things_in(self.world, body)]
        return self._some(self._name_among(self.chance.choice([lying, held])))

    def _some(self, name):
        return self.chance.choice([name, name, name, "all", f"all {name}", f"2.{name}", f"2 {name}s"])

    def _number(self, player):
        return str(self.chance.randint(1, 4))

    def _exit(self, player):
        exits = realm.exits_of(self.world, realm.room_id_of(player.entity))
        return self.chance.choice([*exits, "up", self._name_among(self.world.having(realm.RoomComponent).values())])

    def _claim(self, player):
        predicates = self.world.resource(minds.KnowledgeManager).predicates.values()
        phrase = self.chance.choice([phrase for rule in predicates for phrase in rule.phrases])
        people = self.world.having(realm.NPCComponent).values()
        subject = self.chance.choice(["I", "you", "someone", self._name_among(people)])
        target = self.chance.choice(["", "me", self._name_among(people), self._thing(player)])
        return f"{subject} {phrase} {target} {self.chance.choice(['', '', 'here', 'an hour ago'])}"

    def _field(self, player):
        return self.chance.choice(FIELDS)

    def _id(self, player):
        return self.chance.choice(list(self.world.having(realm.DescriptionComponent)))

    def _word(self, player):
        return self.chance.choice(WORDS)

    def _phrase(self, player):
        makers = [self._word, self._field, self._id, self._body, self._thing, self._number]
        return " ".join(make(player) for make in self.chance.choices(makers, k=self.chance.randint(2, 4)))
