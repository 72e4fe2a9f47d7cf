from elevator.challenges.challenge import CHALLENGE, Challenge, ChallengeEvent
from elevator.eventlog.errors import UnknownCode
from elevator.eventlog.interfaces import LAST_VERSION
from elevator.eventlog.live_log import LiveLog
from elevator.eventlog.logs import Logs
from elevator.eventlog.node import Node
from elevator.rules.text import Text


class LiveChallenge(LiveLog[Challenge, ChallengeEvent]):
    # It grows only with moves at its tables, and a full log would stop all of them.
    most_changes = LAST_VERSION


class ChallengeLogs(Logs[LiveChallenge]):
    def __init__(self, node: Node) -> None:
        super().__init__(CHALLENGE, node, self.blank)

    def blank(self, code: str) -> LiveChallenge:
        return LiveChallenge(CHALLENGE, Challenge(code), self._node)

    async def required(self, code: str) -> LiveChallenge:
        if (challenge := await self.find(code)) is None:
            raise UnknownCode("no_such_challenge", Text("There is no challenge at this link."), code)
        return challenge
