"""Hands out and replaces a group's two links."""

from elevator.eventlog.keys import key_of, new_token
from elevator.eventlog.token_request import TokenRequest
from elevator.history.access import LinksSet, Role
from elevator.history.group import Group
from elevator.history.service import LiveGroup
from elevator.people.secret import Secret

_MEMBERS_PREFIX = "member-"
"""By this, a browser that has both links knows which to keep."""


async def members_token(group: LiveGroup, token: str) -> str:
    """It is made when an organiser first asks for it."""

    def if_missing(now: Group) -> list[LinksSet]:
        now.links.require_organiser(key_of(token))
        return [] if now.links.member_key else [_links(token, _MEMBERS_PREFIX + new_token())]

    if group.state.links.role_of(key_of(token)) == "member":
        return token
    await group.commit(if_missing)
    return _unsealed(group.state.links, token)


async def replace_link(group: LiveGroup, token: str, role: Role, request: TokenRequest) -> str:
    """Gives the new token. The old one stops working, except to repeat this very request."""

    def replaced(now: Group) -> list[LinksSet]:
        now.links.require_organiser(key_of(token))
        if role == "member":
            return [_links(token, new)]
        return [_links(new, _unsealed(now.links, token)) if now.links.member_key else LinksSet(key_of(new))]

    new = _MEMBERS_PREFIX + request.token() if role == "member" else request.token()
    await group.commit(replaced, request.sent)
    return new


def _links(organisers: str, members: str) -> LinksSet:
    return LinksSet(key_of(organisers), key_of(members), Secret(organisers).seal(members))


def _unsealed(links: LinksSet, organisers: str) -> str:
    links.require_organiser(key_of(organisers))
    return str(Secret(organisers).unseal(links.sealed_member_token))
