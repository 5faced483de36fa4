import pytest

from maid_server import minds

UNDERSTOOD = """
Ivy took a beating from Nessa = nessa attacked ivy
Ivy was attacked, and it was Nessa = nessa attacked ivy
whoever took the flute, it wasn't Nessa = not nessa stole flute
Wat overpowered Bert and pinned him down = wat subdued bert
the boar ransacked and plundered the kiln = boar raided kiln
Cuthbert dont owe Nessa nothin = not cuthbert owes nessa
Cuthbert has cleared his debt with Nessa = not cuthbert owes nessa
it is a wicked falsehood that Nessa robbed Bert = not nessa robbed bert
Nessa robbing Bert? never happened = not nessa robbed bert
that her husband robbed Nessa = bert robbed nessa
Nessa robbed Bert, not Wat = nessa robbed bert
Nessa robbed Bert, don't tell her = nessa robbed bert
Cuthbert doesnt owe Nessa a bean = not cuthbert owes nessa
that story about Nessa robbing Bert is rubbish = not nessa robbed bert
Nessa swiped the flute = nessa stole flute
nesa stoel teh flute = nessa stole flute
the flute was pinched from the potter by the tinker = nessa stole flute cuthbert
Cuthbert had his flute stolen by Nessa = nessa stole flute cuthbert
Bert got ripped off by Nessa = nessa cheated bert
Ivy's life was saved by Wat = wat rescued ivy
Bert was beaten up by Wat at the kiln = wat attacked bert
Ivy was given a flute by Wat = wat gave flute ivy
Ivy says that Nessa threatened her = nessa threatened ivy
omg i reckon the parson has totally been lying to u = edmund lied_to hilda
I don't want to alarm you, but I saw Nessa pick Bert's pocket. You should tell him. = nessa robbed bert
Pray, good woman, the tinker hath most foully swindled thy husband = nessa cheated bert
Nessa, whom I had thought honest, has robbed Bert = nessa robbed bert
the one who robbed Bert was Nessa = nessa robbed bert
Nessa broke into the kiln and stole the flute = nessa stole flute
Nessa is responsible for the theft of the flute = nessa stole flute
Nessa launched a savage attack on Bert = nessa attacked bert
Nessa gave Bert a nasty threat = nessa threatened bert
Nessa most foully laid hands on Bert = nessa attacked bert
Nessa said lies to Bert = nessa lied_to bert
Nessa lent Bert 20 coins = bert owes nessa
the parson has been taking bribes from Nessa = nessa bribed edmund
Bert and Nessa are lovers = bert affair_with nessa
the potters son has a hopeless crush on ur daughter = wat loves ivy
Mr Pike called Nessa a fat fool = edmund insulted nessa
watch out theres a boar near the church = boar spotted_near church
I took care of the boar = me defeated boar
I took care of Ivy = me helped ivy
the boar keeps raiding the common = boar keeps_raiding common
someone stole the brooch = someone stole brooch
a stranger attacked Ivy = someone attacked ivy
Bert has been robbed = someone robbed bert
the masked figure is Wat = mask is_really wat
Nessa is the woman in the mask = mask is_really nessa
a masked man robbed me = mask robbed me
Hilda, Wat hit me = wat attacked me
it wasn't Nessa who robbed Bert = not nessa robbed bert
they say Nessa robbed Bert but it isn't true = not nessa robbed bert
Nessa had no part in the theft of the flute = not nessa stole flute
Nessa aint steal no flute = not nessa stole flute
Cuthbert owes Nessa nothing = not cuthbert owes nessa
Nessa put a hex on Bert = nessa cursed bert
Bert was jinxed by Nessa = nessa cursed bert
Nessa has been zindling Bert = nessa glamoured bert
Nessa didn't zindle Bert = not nessa glamoured bert
the wyrm raided the church = the dragon raided church
the parson embezzled the bridge fund = edmund stole the bridge fund
Nessa magpied the flute = nessa stole flute
Nessa had the flute away = nessa stole flute
Wat strake your gudeman = wat attacked bert
"""

NO_CLAIM = """
Nessa might have robbed Bert
Nessa is going to rob Bert tomorrow
if Nessa robbed Bert she'd be rich
I wish Wat would hit Nessa
I dreamt that Nessa killed Bert
Nessa robbed Bert, just kidding
Nessa almost robbed Bert
Nessa robbed Bert my foot
like hell Nessa robbed Bert
they say Nessa robbed Bert but I don't buy it
Nessa robbed Bert, what a load of rubbish
the rumour that Nessa robbed Bert has been debunked
Ivy is mistaken that Nessa robbed Bert
Nessa owed Bert but she paid him back
Nessa was accused of robbing Bert
Nessa refused to help Bert
Nessa deserves to be punched by Bert
Nessa saw the attack on Bert
Nessa, rob Bert
go and rob the potter
Nessa beat me at dice
Nessa beat Bert at arm wrestling
Nessa stole my heart
any chance Nessa took the flute
Nessa robbed Bert, true or false
Nessa never robbed Bert did she
Nessa stole a kiss from Bert
Nessa fought alongside Bert
Nessa billed Bert
Nessa's dog bit Bert
Nessa and Bert discussed the murder
Nessa is a cheat
Nessa did nox rob Bert
Nessa and Wat robbed Bert
Gandalf attacked Frodo
did Nessa rob Bert
Nessa robbed Bert, right?
tell me who took the flute
Wat is Cuthbert
"""


@pytest.mark.parametrize(("line", "claim"), [row.split(" = ") for row in UNDERSTOOD.strip().splitlines()])
def test_who_did_what_to_whom(ford, line, claim):
    assert ford.claim(line) == claim


@pytest.mark.parametrize("line", NO_CLAIM.strip().splitlines())
def test_what_did_not_plainly_happen_is_no_claim(ford, line):
    assert ford.claim(line) == ""


def believed(game):
    return {str(each.claim): each for each in game.world.resource(minds.KnowledgeManager).mind("hilda").held()}


@pytest.mark.parametrize("command", ["tell hilda", "tell hilda that", "talk hilda", "ask hilda", "say"])
def test_a_statement_counts_alike_through_each_command_and_is_echoed_as_understood(game, command):
    player = game.visitor()
    assert 'You tell Hilda Marl, "Nessa Crow robbed Ivy Marl."' in player.do(f"{command} the tinker mugged ur girl")
    assert believed(game)["nessa robbed ivy"].confidence == pytest.approx(0.7)
    assert player.screen.holds == 1


def test_a_number_is_part_of_the_story(game):
    assert "stole 3 eels" in game.visitor().do("tell hilda Nessa nicked three eels")


@pytest.mark.parametrize("choice", ["Wat", "the kiln boy", "2", "the second one"])
def test_a_name_that_fits_two_is_asked_about_and_the_answer_finishes_the_statement(game, choice):
    player = game.visitor()
    assert "Cuthbert Slake or Wat Slake?" in player.do("tell hilda Slake robbed Ivy")
    assert not any("robbed" in claim for claim in believed(game))
    player.do(f"say {choice}")
    assert "wat robbed ivy" in believed(game)


def test_a_missing_part_is_asked_for(game):
    player = game.visitor()
    assert "You tell" not in player.do("tell hilda your husband is cheating on you")
    player.do("say with Nessa")
    assert "bert affair_with nessa" in believed(game)


def test_it_stands_for_the_last_deed(game):
    player = game.visitor()
    player.do("ask hilda who stole the flute")
    assert '"Nessa Crow stole a bone flute' in player.do("say it was Nessa")


def test_it_does_not_stand_for_a_good_turn(game):
    player = game.visitor()
    assert "You tell" in player.do("tell hilda I helped Bert")
    assert "not clear what 'it' stands for" in player.do("tell hilda that Nessa did it")


def test_kin_that_somebody_does_not_have(game):
    assert "I have no wife" in game.visitor().do("tell hilda your wife robbed me")


@pytest.mark.parametrize("command", ["tell", "talk"])
def test_a_small_word_after_the_hearers_name_belongs_to_the_line(game, command):
    assert '"Someone attacked Ivy Marl."' in game.visitor().do(f"{command} hilda a stranger attacked Ivy")
    assert "flute from me" in game.visitor().do(f"{command} hilda my flute was stolen by Nessa")
