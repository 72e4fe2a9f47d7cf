"""A table's settings, and the events that change them. All are stored, so their fields are a format."""

from dataclasses import dataclass, replace
from typing import Literal

from elevator.rules.presets import DEFAULT_PRESET, PRESETS, Rules
from elevator.rules.text import Text

Speed = Literal["slow", "normal", "fast"]


@dataclass(frozen=True, slots=True)
class RulesChosen:
    rules: Rules
    type: Literal["rules_chosen"] = "rules_chosen"


@dataclass(frozen=True, slots=True)
class TempoChosen:
    speed: Speed
    timer: int | None
    type: Literal["tempo_chosen"] = "tempo_chosen"


@dataclass(frozen=True, slots=True)
class HintsChosen:
    allowed: bool
    type: Literal["hints_chosen"] = "hints_chosen"


@dataclass(frozen=True, slots=True)
class ChatChosen:
    allowed: bool
    type: Literal["chat_chosen"] = "chat_chosen"


@dataclass(frozen=True, slots=True)
class WaitingChosen:
    waits: bool
    type: Literal["waiting_chosen"] = "waiting_chosen"


SettingsEvent = RulesChosen | TempoChosen | HintsChosen | ChatChosen | WaitingChosen


# It is never changed in place, and is compared by identity as `Seating` is. It is not frozen only because
# views extend it, and a frozen view is slow to build.
@dataclass(kw_only=True, eq=False)
class Settings:
    """Every field is shown in every view, a spectator's too, and is kept for a rematch."""

    rules: Rules = PRESETS[DEFAULT_PRESET]
    speed: Speed = "normal"
    timer: int | None = None
    """The seconds that a person has for a move."""
    hints: bool | None = None
    """None until the host chooses."""
    chat: bool = True
    """Whether the seats may talk."""
    waits: bool = False
    """Whether the table waits for people, as in a game over days."""

    def after(self, event: SettingsEvent) -> "Settings":
        match event:
            case RulesChosen(rules):
                return replace(self, rules=rules)
            case TempoChosen(speed, timer):
                return replace(self, speed=speed, timer=timer, waits=self.waits and not timer)
            case HintsChosen(allowed):
                return replace(self, hints=allowed)
            case ChatChosen(allowed):
                return replace(self, chat=allowed)
            case WaitingChosen(waits):
                return replace(self, waits=waits, timer=None if waits else self.timer)


def announcement_of(event: SettingsEvent) -> Text | None:
    match event:
        case ChatChosen(allowed):
            return Text("The chat is on.") if allowed else Text("The host has turned the chat off.")
        case WaitingChosen(True):
            return Text("This table now waits for people, for days if need be.")
    return None
