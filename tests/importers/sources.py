"""Records in Circle's formats, for tests to make worlds of."""


def room(number, name="The Porch", text="Bare boards.", flags="0", exits=(), more=""):
    ways = "".join(f"D{direction}\n~\n~\n0 -1 {to}\n" for direction, to in exits)
    return f"#{number}\n{name}~\n{text}\n~\n1 {flags} 0\n{ways}S\n{more}"


def thing(number, name, kind=12, values="0 0 0 0", wear="a", more=""):
    return f"#{number}\n{name.split()[-1]}~\n{name}~\nIt is here.~\n~\n{kind} 0 {wear}\n{values}\n1 5 0\n{more}"


def mobile(number, name, flags="b", sex=1, text="Bored.", more=""):
    figures = f"{flags} 0 0 E\n5 20 9 0d0+10 1d2+0\n10 100\n8 8 {sex}\nE\n"
    return f"#{number}\n{name.split()[-1]}~\n{name}~\nIt is here.\n~\n{text}\n~\n{figures}{more}"


def zone(*resets, number=1, name="Porch"):
    return f"#{number}\n{name}~\n{number}00 {number}99 10 2\n" + "".join(f"{each}\n" for each in resets) + "S\n"


def trigger(number, heading, text, argument=""):
    return f"#{number}\nA trigger~\n{heading}\n{argument}~\n{text.strip()}\n~\n"
