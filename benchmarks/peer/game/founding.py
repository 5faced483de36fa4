"""Makes the database, and in it the rooms and players of the plan on standard input."""

import json
import sys
import time

import django
import evennia
from django.conf import settings
from django.core.management import call_command
from django.db import transaction


def first_start(password: str) -> None:
    """What Evennia does when it is first started."""
    from evennia.server import initial_setup

    evennia.AccountDB.objects.create_superuser("keeper", "", password)
    initial_setup.create_objects()
    evennia.ServerConfig.objects.conf("server_epoch", time.time())
    evennia.ServerConfig.objects.conf("last_initial_setup_step", "done")


def build(plan: dict) -> None:
    make, rooms = evennia.create_object, {}
    for room in plan["rooms"]:
        described = [("desc", room["description"])]
        rooms[room["room_id"]] = make(settings.BASE_ROOM_TYPECLASS, room["name"], attributes=described)
    for room in plan["rooms"]:
        for way, to in room["exits"].items():
            make(settings.BASE_EXIT_TYPECLASS, way, rooms[room["room_id"]], destination=rooms[to])
    for name, room_id, token in plan["players"]:
        account = evennia.create_account(name, None, plan["password"])
        character, _ = account.create_character(key=name, location=rooms[room_id], home=rooms[room_id])
        account.db._last_puppet = character
        make(settings.BASE_OBJECT_TYPECLASS, token, character)
        character.db.prelogout_location, character.location = rooms[room_id], None


if __name__ == "__main__":
    django.setup()
    call_command("migrate", verbosity=0)
    evennia._init()
    given = json.load(sys.stdin)
    with transaction.atomic():
        first_start(given["password"])
        build(given)
