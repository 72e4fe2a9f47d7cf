"""What an operator can watch. Labels come from fixed lists, so none can hold a name, a card or a token."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)

CHANGES = Counter("elevator_changes", "Moves, scorepad entries and other changes stored.")
COMMITS = Histogram(
    "elevator_commit_seconds", "How long a batch of changes takes to store.", buckets=_SECONDS
)
DATABASE_FAILURES = Counter("elevator_database_failures", "Reads and writes that failed or took too long.")
REFUSALS = Counter("elevator_refusals", "Requests and commands refused.", ["code"])
SOCKETS = Gauge("elevator_sockets", "Open WebSockets.")
TABLES = Gauge("elevator_tables", "Tables in memory.")
BOT_MOVES = Counter(
    "elevator_bot_moves", "Bots' moves, by the seat's level and the level that moved.", ["level", "by"]
)
