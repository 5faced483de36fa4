"""Every setting, declared once. `MAID_TELNET_PORT` is `Settings.telnet.port`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr, field_validator
from pydantic.fields import FieldInfo

UserPath = Annotated[Path, AfterValidator(Path.expanduser)]
Registration = Literal["open", "approve", "closed"]


class Group(BaseModel):
    """Settings that share a prefix."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class TelnetSettings(Group):
    host: str = Field(default="127.0.0.1", description="Address that players connect to.")
    port: int = Field(default=4000, ge=0, le=65535, description="Telnet port; 0 picks a free one.")
    plain: bool = Field(default=True, description="false closes that port, which carries passwords in the clear.")
    command_rate: float = Field(
        default=20, ge=0, description="Lines a second for each connection after a burst of 100; 0 lifts it."
    )
    max_connections: int = Field(default=4000, ge=1, description="Connections in all.")
    max_per_address: int = Field(default=20, ge=0, description="Connections from one address; 0 lifts it.")
    login_seconds: float = Field(default=120, gt=0, description="Time allowed at the login prompt.")
    new_accounts_per_hour: int = Field(
        default=10, ge=0, description="New accounts from one address in an hour; 0 lifts it."
    )
    tls_port: int | None = Field(default=None, ge=0, le=65535, description="A second port, with TLS.")
    tls_certificate: UserPath | None = Field(default=None, description="PEM certificate chain for the TLS port.")
    tls_key: UserPath | None = Field(default=None, description="PEM private key for the TLS port.")


class WebSettings(Group):
    enabled: bool = Field(default=True, description="Whether to serve the browser client and its WebSocket.")
    host: str = Field(default="127.0.0.1", description="Address that browsers connect to.")
    port: int = Field(default=4080, ge=0, le=65535, description="The web port; 0 picks a free one.")
    tls: bool = Field(default=False, description="true serves HTTPS, with the TLS port's certificate.")
    trusted_proxies: str | None = Field(
        default=None, description="Addresses or networks, with commas between, that may name a client's address."
    )

    def proxy_networks(self) -> list[IPv4Network | IPv6Network]:
        return _networks(self.trusted_proxies)

    @field_validator("trusted_proxies")
    @classmethod
    def _check_proxies(cls, listed: str | None) -> str | None:
        _networks(listed)
        return listed


def _networks(listed: str | None) -> list[IPv4Network | IPv6Network]:
    return [ip_network(each, strict=False) for each in (listed or "").replace(",", " ").split()]


class SshSettings(Group):
    port: int | None = Field(default=None, ge=0, le=65535, description="A port for SSH, on the telnet address.")


class HttpSettings(Group):
    host: str = Field(default="127.0.0.1", description="Address of /healthz and /metrics.")
    port: int = Field(default=4001, ge=0, le=65535, description="Their port; 0 picks a free one.")


class PasswordSettings(Group):
    memory_kib: int = Field(
        default=19_456, ge=8, le=4_194_304, description="Memory for one argon2id hash. Lower it only for tests."
    )
    passes: int = Field(default=2, ge=1, le=100, description="Passes of one argon2id hash over that memory.")


class BackupSettings(Group):
    every_hours: float = Field(default=6, ge=0, description="Hours between automatic backups; 0 makes none.")
    keep: int = Field(default=12, ge=1, description="Automatic backups to keep.")


class MemorySettings(Group):
    gossip_budget_per_tick: int | None = Field(
        default=None, ge=0, description="Gossip exchanges in a tick. Unset: 3, plus one for each 250 NPCs, up to 403."
    )
    gossip_cooldown_ticks: int = Field(default=10, ge=0, description="Ticks before a pair gossips again.")
    beliefs_per_mind: int = Field(default=200, ge=1, description="Beliefs that one NPC can hold.")


class AISettings(Group):
    provider: Literal["none", "openai", "ollama", "anthropic"] = Field(
        default="none", description="none, openai (any compatible server), ollama or anthropic."
    )
    base_url: str | None = Field(default=None, description="The provider's address, if not its usual one.")
    model: str | None = Field(default=None, description="The model to ask.")
    api_key: SecretStr | None = Field(default=None, description="The provider's key.")
    timeout: float = Field(default=2, gt=0, description="Seconds before a villager gives up on the model.")
    concurrency: int = Field(default=4, ge=1, description="Model calls that may overlap.")
    daily_tokens: int = Field(default=200_000, ge=0, description="Tokens that may be spent in a UTC day.")
    wording: Literal["checked", "free"] = Field(
        default="checked", description="checked: the model adds a remark. free: it rewords whole answers, and can slip."
    )
    player_calls_per_hour: int = Field(default=60, ge=0, description="Model calls for one player in an hour.")


class LogSettings(Group):
    level: Literal["debug", "info", "warning", "error"] = Field(default="info", description="Least to log.")
    format: Literal["text", "json"] = Field(default="text", description="text, or json for one object a line.")


class Settings(Group):
    """All settings, at their defaults unless given."""

    data_dir: UserPath = Field(default=Path("data"), description="Folder for the saved game and backups.")
    content_dir: UserPath | None = Field(default=None, description="The world's YAML. Unset: the packaged world.")
    tick_rate: float = Field(default=4, gt=0, description="Ticks a second.")
    seed: int | None = Field(default=None, description="Seed for chance. Unset: a new one at each start.")
    registration: Registration = Field(
        default="open", description="Who may make an account: open, approve (an admin lets each in) or closed."
    )
    telnet: TelnetSettings = Field(default_factory=TelnetSettings)
    web: WebSettings = Field(default_factory=WebSettings)
    ssh: SshSettings = Field(default_factory=SshSettings)
    http: HttpSettings = Field(default_factory=HttpSettings)
    password: PasswordSettings = Field(default_factory=PasswordSettings)
    backup: BackupSettings = Field(default_factory=BackupSettings)
    memory: MemorySettings = Field(default_factory=MemorySettings)
    ai: AISettings = Field(default_factory=AISettings)
    log: LogSettings = Field(default_factory=LogSettings)


def to_json(settings: Settings) -> bytes:
    """For the game's process, with the model's key in the clear. Defaults are left out, for new code has its own."""
    tree = settings.model_dump(mode="json", exclude_defaults=True)
    if settings.ai.api_key is not None:
        tree["ai"]["api_key"] = settings.ai.api_key.get_secret_value()
    return json.dumps(tree).encode()


@dataclass(frozen=True, slots=True)
class Declared:
    """One setting, for those who load or list them."""

    path: tuple[str, ...]
    field: FieldInfo

    @property
    def name(self) -> str:
        return "_".join(self.path)

    @property
    def key(self) -> str:
        """Its place in a config file."""
        return ".".join(self.path)

    @property
    def variable(self) -> str:
        return f"MAID_{self.name.upper()}"

    @property
    def secret(self) -> bool:
        return SecretStr in get_args(self.field.annotation)

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.field.annotation) if get_origin(self.field.annotation) is Literal else ()


def declared(group: type[Group] = Settings, above: tuple[str, ...] = ()) -> Iterator[Declared]:
    """Every setting, in the order of this file."""
    for name, field in group.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, Group):
            yield from declared(field.annotation, (*above, name))
        else:
            yield Declared((*above, name), field)
