import asyncio
from contextlib import closing

import pytest
from argon2 import PasswordHasher

from maid_server.engine import Refusal, Role
from maid_server.settings import PasswordSettings
from maid_server.storage import Account, Accounts, Database, passwords
from tests.support.saves import saving, tiny_world


@pytest.fixture
async def accounts(tmp_path):
    async with saving(tmp_path, tiny_world()) as storage:
        await storage.accounts.create("Alba", "open-sesame")
        yield storage.accounts


async def test_a_name_is_the_same_in_any_case_and_a_password_is_not(accounts):
    assert (await accounts.verify("ALBA", "open-sesame")).name == "Alba"
    assert await accounts.verify("Alba", "Sesame") is None
    assert await accounts.verify("Nobody", "open-sesame") is None
    with pytest.raises(Refusal, match="Alba is taken"):
        await accounts.create("alba", "open-sesame")


async def test_of_two_who_ask_for_one_name_at_once_only_one_gets_it(accounts):
    asked = [accounts.create("Bo", "first-come"), accounts.create("BO", "second-come")]
    assert {type(each) for each in await asyncio.gather(*asked, return_exceptions=True)} == {Account, Refusal}


@pytest.mark.parametrize(
    ("name", "reason"),
    [("Аlba", "cyrillic"), ("a", "2 to 20"), ("x" * 21, "2 to 20"), ("Al ba", "one word"), ("Al\n", "one word"),
     ("9lives", "begins with"), ("Connect", "means something else"), ("\udcff", "A to Z")],
)  # fmt: skip
async def test_a_bad_name_is_refused_with_the_reason(accounts, name, reason):
    with pytest.raises(Refusal, match=reason):
        await accounts.create(name, "open-sesame")
    assert accounts.find(name) is None


@pytest.mark.parametrize("password", ["", "short", "7-chars", " " * 10, "x" * 257])
async def test_a_password_of_the_wrong_length_is_refused(accounts, password):
    with pytest.raises(Refusal, match="8 to 256"):
        await accounts.set_password("Alba", password)


async def test_a_password_is_the_same_however_its_accents_are_composed(accounts):
    await accounts.set_password("Alba", "caf\u00e9 au lait")
    assert await accounts.verify("Alba", "cafe\u0301 au lait")
    assert await accounts.verify("Alba", "open-sesame") is None


async def test_only_a_hash_reaches_the_disk(accounts, tmp_path):
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("maid.db*"))
    assert b"$argon2id$" in stored
    assert b"open-sesame" not in stored


async def test_roles_and_bans_are_announced_as_they_change(accounts):
    told = []
    accounts.on_change = lambda account: told.append((account.role, account.banned))
    assert not accounts.has_admin()
    await accounts.set_role("alba", Role.ADMIN)
    await accounts.set_ban("alba", "spam")
    await accounts.note_login("alba", "127.0.0.1")
    await accounts.set_ban("alba", None)
    assert told == [(Role.ADMIN, None), (Role.ADMIN, "spam"), (Role.ADMIN, None)]
    assert accounts.has_admin()
    assert accounts.find("Alba").last_address == "127.0.0.1"


async def test_hashes_beyond_the_bound_are_refused_and_later_ones_are_served(accounts, monkeypatch):
    monkeypatch.setattr(passwords, "MOST_WAITING", 3)
    results = await asyncio.gather(*(accounts.verify("Alba", "open-sesame") for _ in range(5)), return_exceptions=True)
    assert [type(each) for each in results] == [Account] * 3 + [Refusal] * 2
    assert await accounts.verify("Alba", "open-sesame")


async def test_a_login_rehashes_when_the_settings_have_risen_and_a_short_old_password_still_works(tmp_path):
    async def hash_after_login(memory_kib, password):
        with (
            Database.shared(tmp_path, create=True) as database,
            closing(Accounts(database, PasswordSettings(memory_kib=memory_kib, passes=1))) as accounts,
        ):
            if not accounts.find("Alba"):
                old = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash("sesame")
                sql = "INSERT INTO accounts (name, password_hash, role, created) VALUES ('Alba', ?, 0, 0)"
                await database.write([(sql, [old])])
            assert bool(await accounts.verify("Alba", password)) == (password == "sesame")
            return database.read("SELECT password_hash FROM accounts")[0][0]

    assert "m=8," in await hash_after_login(64, "wrong")
    assert "m=64," in await hash_after_login(64, "sesame")
    assert "m=64," in await hash_after_login(16, "sesame")
