"""Keeping a world and its accounts in SQLite, with backups. It knows no game, only entities and components."""

from maid_server.storage.accounts import Account, Accounts
from maid_server.storage.audit import audit_statement, latest_audit
from maid_server.storage.backups.making import back_up
from maid_server.storage.backups.restoring import reset_world, restore_backup
from maid_server.storage.database import Database
from maid_server.storage.loading import read_save
from maid_server.storage.passwords import check_password
from maid_server.storage.storage import Storage
