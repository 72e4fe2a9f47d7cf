"""Who may do what in a group. Its event is stored, so the fields are a format."""

from dataclasses import dataclass
from typing import Literal

from elevator.eventlog.errors import Forbidden, Unauthorized
from elevator.rules.text import Text

Role = Literal["organiser", "member"]


@dataclass(frozen=True, slots=True)
class LinksSet:
    organiser_key: str
    member_key: str | None = None
    """None until an organiser first asks for the members' link."""
    sealed_member_token: str = ""
    """Only the organisers' token opens it, so that they can always hand the link out."""
    type: Literal["links_set"] = "links_set"

    def role_of(self, key: str | None) -> Role:
        if key is None or key not in (self.organiser_key, self.member_key):
            text = Text("This group is private. Ask one of its players for the whole link.")
            raise Unauthorized("bad_token", text)
        return "organiser" if key == self.organiser_key else "member"

    def require_organiser(self, key: str | None) -> None:
        if self.role_of(key) != "organiser":
            raise Forbidden("not_organiser", Text("Only the group’s organisers can do that."))
