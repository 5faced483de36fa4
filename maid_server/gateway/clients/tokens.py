"""Tokens with which a browser that has lost its socket gets back in without a password."""

import secrets
from math import inf
from time import monotonic

from maid_server.link.messages import LoggedIn

GRACE_SECONDS = 600
"""How long a token outlasts its connection."""


class Tokens:
    """An account has one at most, and it works once. None outlasts the gateway."""

    def __init__(self) -> None:
        self._logins: dict[str, LoggedIn] = {}
        self._token_of: dict[str, str] = {}
        """By account."""
        self._expiries: dict[str, float] = {}
        """Of the tokens whose connections have gone."""

    def issue(self, login: LoggedIn) -> str:
        self.revoke(login.account)
        token = secrets.token_urlsafe(32)
        self._logins[token] = login
        self._token_of[login.account] = token
        return token

    def revoke(self, account: str) -> None:
        self.redeem(self._token_of.get(account, ""))

    def start_expiry(self, token: str) -> None:
        if token in self._logins:
            self._expiries[token] = monotonic() + GRACE_SECONDS

    def redeem(self, token: str) -> LoggedIn | None:
        login = self._logins.pop(token, None)
        if login:
            del self._token_of[login.account]
        if self._expiries.pop(token, inf) < monotonic():
            return None
        return login
