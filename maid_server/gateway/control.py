"""How `maid reboot` finds a running gateway, and proves that it may ask.

The gateway writes its health port and a secret to a file in the data folder that only its own user can read.
"""

import http.client
import os
from pathlib import Path

import msgspec

from maid_server.engine import MaidError

FILE_NAME = "gateway.json"


class Control(msgspec.Struct):
    host: str
    port: int
    secret: str
    pid: int
    game_pid: int

    @classmethod
    def read(cls, data_dir: Path) -> "Control":
        return msgspec.json.decode((data_dir / FILE_NAME).read_bytes(), type=cls)


def write_privately(path: Path, data: bytes) -> None:
    """Write a whole file or none of it, for only this user to read."""
    draft = path.with_name(f".{path.name}.draft")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file)
    draft.replace(path)


def ask_for_reboot(data_dir: Path) -> str:
    """Wait for the reboot, and give the gateway's account of it. Raises MaidError if it did not happen."""
    try:
        control = Control.read(data_dir)
        connection = http.client.HTTPConnection(control.host, control.port)
        connection.request("POST", "/reboot", headers={"Authorization": f"Bearer {control.secret}"})
        response = connection.getresponse()
    except (FileNotFoundError, ConnectionRefusedError):
        raise _not_running(data_dir) from None
    except http.client.HTTPException:
        raise MaidError("The server went away before it answered. See its log.") from None
    with response:
        text = response.read().decode(errors="replace").strip()
    if response.status == http.HTTPStatus.OK:
        return text
    if response.status == http.HTTPStatus.CONFLICT:
        raise MaidError(text)
    raise _not_running(data_dir)  # the file is left from a killed server, and something else has its port


def _not_running(data_dir: Path) -> MaidError:
    return MaidError(f"No server is running on {data_dir}. Is MAID_DATA_DIR or --data-dir right?")
