from elevator.rules.errors import Refusal


class NotFound(Refusal):
    """No such table, scorepad, game or group."""


class Unproven(Refusal):
    """The sender has not shown that a seat is theirs."""


class Forbidden(Refusal):
    """The sender's seat may not do this."""


class Unavailable(Refusal):
    """Nothing is wrong with the request, but it cannot be stored or answered just now."""
