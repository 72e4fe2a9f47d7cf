from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData()
_IS_CHECKPOINT = text("checkpoint IS NOT NULL")

logs = Table(
    "logs",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("kind", String(16), nullable=False, server_default=""),
    Column("version", Integer, nullable=False, server_default="0"),
    Column("changed_at", Double),  # It is null once a deleted log's rows have been dropped.
    Column("due_at", Double, index=True),
    Column("expires_at", Double),
    Column("deleted", Boolean, nullable=False, server_default=false()),
)

changes = Table(
    "changes",
    metadata,
    Column("code", String(16), ForeignKey("logs.code", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("command", String(64)),
    Column("events", Text, nullable=False),
    Column("command_content", String(64)),
    Column("checkpoint", Integer),
    Index(
        "ix_changes_checkpoint",
        "code",
        "checkpoint",
        sqlite_where=_IS_CHECKPOINT,
        postgresql_where=_IS_CHECKPOINT,
    ),
    UniqueConstraint("code", "command", name="uq_changes_command"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("code", String(16), ForeignKey("logs.code", ondelete="CASCADE"), primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("review", Text, nullable=False),
)
