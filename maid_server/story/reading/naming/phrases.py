"""Joining words into noun phrases, each of which becomes one token: `your husband`, `three of my best oars`, `he`."""

from maid_server import minds, realm
from maid_server.engine import template_id_of
from maid_server.story.reading.acts import PERSON, PLACE, THING, Mention, Sort
from maid_server.story.reading.naming.names import family_of
from maid_server.story.reading.naming.pronouns import OPEN, Pronouns
from maid_server.story.reading.words import TABLES
from maid_server.story.reading.words.patterns import BREAK, Token, token_at

MOST_ADJECTIVES = 3
MOST_COUNTED = 1_000_000
_POSSESSIVES = {"me": "my", "you": "your", "him": "his", "her": "her", "them": "their"}


class Phraser:
    """Reads one line."""

    def __init__(self, pronouns: Pronouns) -> None:
        self._world = pronouns.world
        self._lexicon = pronouns.lexicon
        self._lists = pronouns.lexicon.lists
        self._pronouns = pronouns

    def phrased(self, tokens: list[Token]) -> list[Token]:
        tokens = self._with_unknowns(tokens)
        phrased: list[Token] = []
        at = 0
        while at < len(tokens):
            token, end = self._with_owned(*self._phrase(tokens, at), tokens, phrased)
            if self._is_her_own(token, tokens, end):
                phrased.append(token)
                token = Token("'s", "is")
            self._append(phrased, token)
            at = end
        return [token for at, token in enumerate(phrased) if not self._is_plural_ending(phrased, at)]

    def _with_unknowns(self, tokens: list[Token]) -> list[Token]:
        """Make one token of each run of words that neither the lexicon nor any name has. Adverbs are dropped."""
        joined: list[Token] = []
        for token in tokens:
            if token.mention or token.key in self._lexicon.keys or self._number(token):
                joined.append(token)
                continue
            if token.word.endswith("ly") and len(token.word) > 5 and not token.article:
                continue
            previous = token_at(joined, len(joined) - 1).mention
            if previous and previous.sort is Sort.UNKNOWN and not token.article:
                previous.text += f" {token.word}"
                previous.words += (token.word,)
            else:
                mention = Mention(token.word, Sort.UNKNOWN, words=(token.word,))
                joined.append(Token(token.word, "", mention, token.article))
        return joined

    def _append(self, phrased: list[Token], token: Token) -> None:
        """Add a token, unless it only names again whom the last one did: `your husband Tom`, `Tom, the smith`."""
        mention = token.mention
        before = phrased
        if phrased and phrased[-1].word == ",":
            before = phrased[:-1]
        previous = token_at(before, len(before) - 1).mention
        if mention and previous and mention.sort is Sort.NAME and previous.is_sure_name:
            both = set(previous.ids(PERSON)) & set(mention.ids(PERSON))
            if len(both) == 1:
                previous.kinds = dict.fromkeys(both, PERSON)
                if mention.kin:
                    previous.kin = mention.kin
                    previous.owner = mention.owner
                phrased[:] = before
                return
        follows_person = previous and previous.sort is Sort.NAME and previous.first(PERSON)
        if follows_person and token.key in self._lists["anybody"] and not token.article:  # `that Tom fellow`
            return
        if mention and mention.is_sure_name:
            self._pronouns.named += list(mention.kinds)[:1]
        phrased.append(token)

    # One phrase

    def _phrase(self, tokens: list[Token], at: int) -> tuple[Token, int]:
        """The phrase that begins at a token, and where it ends."""
        token = tokens[at]
        if figure := self._wearer(tokens, at):
            return figure, at + 3
        if role := self._pronouns.role_in_story(tokens, at):
            return Token(token.word, token.key, Mention(token.word, Sort.PRONOUN, {role: PERSON}), "the"), at + 1
        follows_verb = token_at(tokens, at - 1).key in self._lexicon.verbs.whole_verbs
        if token.key == "no" and follows_verb:
            noun = self._noun(tokens, at + 1, adjectives=True)
            if noun and noun[0].mention:
                noun[0].mention.negated = True
                return noun
        if titled := self._titled(tokens, at):
            return titled, at + 2
        if token.key in self._lists["familiar"] and at + 1 < len(tokens) and (titled := self._titled(tokens, at + 1)):
            return titled, at + 3  # `poor old Tom`
        if relative := self._kin_of(tokens, at):
            return relative
        if token.key in self._lists["pointer"]:
            is_abuse = any(each.key in self._lists["rude"] for each in tokens[at + 1 : at + 1 + MOST_ADJECTIVES])
            pointed = self._noun(tokens, at + 1, adjectives=token.key != "that" or is_abuse)
            if pointed and pointed[0].mention and pointed[0].mention.sort is not Sort.UNKNOWN:
                return pointed
        if token.mention and self._is_name_after_all(tokens, at):
            token.mention.doubtful = False
            return Token(token.word, "", token.mention), at + 1
        if pronoun := self._pronouns.mention(tokens, at):
            return Token(token.word, token.key, pronoun), at + 1
        if noun := self._noun(tokens, at, adjectives=bool(token.article)):
            return noun
        if token.article and token.key in self._lists["nobody_in_particular"]:
            return Token(token.word, token.key, Mention(token.word, Sort.SOMEONE, doubtful=True), token.article), at + 1
        has_meaning = token.key in self._lexicon.grammar or token.key in self._lexicon.verbs.meanings
        if token.article and not has_meaning and token.key not in self._lists["news"]:
            plain = Mention(token.word, Sort.UNKNOWN, words=(token.word,), doubtful=True)
            return Token(token.word, token.key, plain, token.article), at + 1
        return token, at + 1

    def _titled(self, tokens: list[Token], at: int) -> Token | None:
        """`Mrs Ash`, who is not Mr Ash; `poor Tom`."""
        key = tokens[at].key
        named = token_at(tokens, at + 1).mention
        if named is None or not named.is_sure_name or not self._is_proper_name(named):
            return None
        for title, pronoun in (("mister", "he"), ("missus", "she"), ("familiar", "they")):
            if key in self._lists[title]:
                suited = {each: PERSON for each in named.ids(PERSON) if self._pronouns.suits(pronoun, each, PERSON)}
                named.kinds = suited or named.kinds
                return tokens[at + 1]
        return None

    def _wearer(self, tokens: list[Token], at: int) -> Token | None:
        """`the man in the hood`, who is the hooded figure."""
        if tokens[at].key not in self._lists["nobody_in_particular"] | {"one", "figure"}:
            return None
        worn = token_at(tokens, at + 2).mention
        if worn is None or tokens[at + 1].key not in ("in", "under", "behind", "with", "wear"):
            return None
        for part in worn.kinds:
            if template_id_of(part) in self._pronouns.names.disguises:
                return Token(worn.text, "", Mention(worn.text, Sort.NAME, {part: PERSON}, figure=True))
        return None

    def _is_name_after_all(self, tokens: list[Token], at: int) -> bool:
        """Somebody may be called Wat, which is also how some spell `what`."""
        mention = tokens[at].mention
        if tokens[at].key not in OPEN or mention is None or not mention.first(PERSON):
            return False
        following = token_at(tokens, at + 1).key
        if following == BREAK and (at > 0 or tokens[-1].word != "?" or len(tokens) > 2):
            return True  # it stands by itself, and is not just `wat?`
        is_before_verb = following in self._lexicon.verbs.keys and following not in self._lexicon.grammar
        opens_sentence = token_at(tokens, at - 1).key in (BREAK, "and", "so", "know", "i")
        return is_before_verb or not opens_sentence

    def _noun(self, tokens: list[Token], at: int, adjectives: bool) -> tuple[Token, int] | None:
        """A name or a sum of money, with any number and adjectives before it."""
        start = at
        count = 0
        while at < len(tokens) and (self._number(tokens[at]) or self._is_amount(tokens, at, start)):
            count = self._number(tokens[at]) or count
            at += 1
        adjectives = adjectives or at > start
        head = None
        for end, token in enumerate(tokens[at : at + MOST_ADJECTIVES + 1], at + 1):
            if end > at + 1 and token.article:
                break
            mention = self._as_noun(token)
            if mention and (head is None or (mention.is_sure_name)):
                head = (Token(token.word, token.key, mention, tokens[start].article), end)
            if not (adjectives and self._may_be_adjective(token)):
                break
        if head and head[0].mention and count:
            head[0].mention.count = min(count, MOST_COUNTED)
        if head is None and count > 1 and any(token.key == "owe" for token in tokens):  # `he owes me 20`
            return Token(str(count), "", Mention(str(count), Sort.NAME, {minds.COINS: THING}, count=count)), at
        return head

    def _as_noun(self, token: Token) -> Mention | None:
        if token.key in self._lists["money"] and (token.mention is None or token.mention.doubtful):
            return Mention(token.word, Sort.NAME, {minds.COINS: THING}, (token.word,))
        return token.mention

    def _may_be_adjective(self, token: Token) -> bool:
        if token.mention and not token.mention.doubtful:
            return token.mention.sort is Sort.UNKNOWN
        if token.key in self._lists["rude"] or token.key in self._lists["money"] or token.key in self._lists["friend"]:
            return True
        lexicon = self._lexicon
        if token.key in lexicon.grammar or token.key in self._lists["unreal"] or token.key in self._lists["news"]:
            return False
        is_participle = token.word.endswith(("en", "ing")) and bool(token.article)  # `the stolen lantern`
        return is_participle or not (token.key in lexicon.verbs.keys or token.key in lexicon.verbs.meanings)

    def _is_amount(self, tokens: list[Token], at: int, start: int) -> bool:
        """`a lot of`, `all`."""
        key = tokens[at].key
        if key in ("much", "many") and token_at(tokens, at - 1).key == "how":
            return False
        is_before_of = token_at(tokens, at + 1).key == "of"
        if key in self._lexicon.verbs.keys and not (tokens[at].article or is_before_of):
            return False  # `what bit Ann?`
        return key in self._lists["amount"] or (key == "of" and at > start)

    def _number(self, token: Token) -> int:
        if token.word.isascii() and token.word.isdigit():
            return int(token.word[:9])
        return int(TABLES["numbers"].get(token.word, 0))

    def _kin_of(self, tokens: list[Token], at: int) -> tuple[Token, int] | None:
        """`the son of the miller`."""
        if tokens[at].key not in self._lexicon.kin or at + 2 >= len(tokens) or tokens[at + 1].key != "of":
            return None
        owner, end = self._with_owned(*self._phrase(tokens, at + 2), tokens, [])
        if owner.mention is None or not owner.mention.first(PERSON):
            return None
        return self._kin(owner.mention, tokens[at]), end

    # Owners

    def _with_owned(self, token: Token, end: int, tokens: list[Token], before: list[Token]) -> tuple[Token, int]:
        """A phrase, joined to all that it owns in turn: `your wife's brother's boat`."""
        while owned := self._owned(token, tokens, end, before):
            token, end = owned
        return token, end

    def _owned(self, owner: Token, tokens: list[Token], at: int, before: list[Token]) -> tuple[Token, int] | None:
        """What follows an owner, such as `'s lantern` or `'s son`, joined to it."""
        if owner.mention is None or owner.key in ("it", "what", "that", "there", "here") or at == len(tokens):
            return None
        if tokens[at].word in ("'s", "s"):
            at += 1
        elif self._is_bare_kin(owner.mention, tokens[at]):
            return self._kin(owner.mention, tokens[at]), at + 1
        elif owner.word != "her" or self._is_given_to(tokens, at, before):
            return None
        if at == len(tokens) or tokens[at].article:
            return None
        named = tokens[at].mention
        if owner.word in ("me", "you") and named and not named.doubtful and self._is_proper_name(named):
            return tokens[at], at + 1  # `our Tom`
        for end, token in enumerate(tokens[at : at + 2], at + 1):
            if token.key in self._lexicon.kin and owner.mention.sort is not Sort.ASKED:
                return self._kin(owner.mention, token), end
            if not self._may_be_adjective(token):
                break
        if tokens[at].key in self._lists["valuables"] and tokens[at].mention is None:
            return None
        if tokens[at].key in self._lists["owned"]:
            return self._dwelling(owner.mention, tokens, at, before)
        noun = self._noun(tokens, at, adjectives=True)
        if noun is None or noun[0].mention is None or self._is_proper_name(noun[0].mention):
            return None
        if noun[0].key in self._lexicon.verbs.keys and noun[0].word.endswith(("ed", "en", "ing")):
            return None
        if owner.mention.sort is Sort.ASKED and not noun[0].mention.first(THING):
            return None
        noun[0].mention.owner = owner.mention
        noun[0].mention.doubtful = False
        return Token(noun[0].word, "", noun[0].mention), noun[1]

    def _is_bare_kin(self, owner: Mention, token: Token) -> bool:
        """`Tom daughter`, typed without its `'s`. In `Tom man`, the second word only calls on the hearer."""
        is_kin = token.key in self._lexicon.kin and not (token.article or token.key in self._lists["closer"])
        if not is_kin or owner.sort is not Sort.NAME or owner.doubtful or token.key in self._lists["anybody"]:
            return False
        relative = self._kin(owner, token).mention
        return relative is not None and bool(relative.kinds)

    def _is_given_to(self, tokens: list[Token], at: int, before: list[Token]) -> bool:
        """`gave her flowers`, but not `gave her flowers to Bo` or `called her son`."""
        takes_two = bool(before) and before[-1].key in self._lists["two_objects"]
        return takes_two and tokens[at].key not in self._lexicon.kin and not any(each.key == "to" for each in tokens)

    def _is_proper_name(self, mention: Mention) -> bool:
        entity = self._world.entities.get(mention.first(PERSON))
        return entity is not None and realm.own_name(entity)[0].isupper()

    def _dwelling(self, owner: Mention, tokens: list[Token], at: int, before: list[Token]) -> tuple[Token, int] | None:
        """`at the smith's house`."""
        npc = self._world.having(realm.NPCComponent).get(owner.first(PERSON))
        is_place = before and before[-1].key in ("at", "in", "near", "outside", "to")
        if npc is None or not is_place or tokens[at].key not in self._lists["dwelling"]:
            return None
        local = npc.peek(realm.NPCComponent)
        if tokens[at].key == "shop":
            room_id = local.workplace
        else:
            room_id = local.home
        if room_id not in self._world.entities:
            return None
        text = f"{owner.text}'s {tokens[at].word}"
        return Token(text, "", Mention(text, Sort.NAME, {room_id: PLACE})), at + 1

    def _kin(self, owner: Mention, token: Token) -> Token:
        """The kin of the first whom the owner may be who has any."""
        wanted = self._lexicon.kin[token.key]
        whose = _POSSESSIVES.get(owner.text, f"{owner.text}'s")
        mention = Mention(f"{whose} {token.word}", Sort.NAME, owner=owner, kin=wanted)
        for owner_id in owner.ids(PERSON):
            for other_id, kin in family_of(self._world, owner_id).items():
                if kin in wanted:
                    mention.kinds[other_id] = PERSON
            if mention.kinds:
                break
        return Token(mention.text, "", mention)

    def _is_her_own(self, token: Token, tokens: list[Token], at: int) -> bool:
        """`her job`, which is to be read as `his job` is."""
        if token.word != "her" or at == len(tokens) or tokens[at].article:
            return False
        return any(tokens[at].key in self._lists[name] for name in ("owned", "body", "job", "valuables"))

    def _is_plural_ending(self, tokens: list[Token], at: int) -> bool:
        """Whether the `s` of `the bandits` has turned out to own nothing."""
        if tokens[at].word != "s" or tokens[at].key != "is":
            return False
        owner = tokens[at - 1].mention
        following = token_at(tokens, at + 1).key
        return not (following in self._lists["owned"] or (owner and self._is_proper_name(owner) and following != BREAK))
