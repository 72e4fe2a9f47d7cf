from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("opened_at", Double, nullable=False),
    Column("due_at", Double, index=True),
    Column("version", Integer, nullable=False, server_default="0"),
    Column("changed_at", Double),  # Null once expiry has nothing more to do.
    Column("lobby", Boolean, nullable=False, server_default=false()),  # No game was ever started.
    Column("deleted", Boolean, nullable=False, server_default=false()),
)

changes = Table(
    "changes",
    metadata,
    Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("command", String(64)),
    Column("events", Text, nullable=False),
    UniqueConstraint("code", "command", name="uq_changes_command"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("review", Text, nullable=False),
)
