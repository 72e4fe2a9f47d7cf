"""Tables, and the log of their changes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
    )
    op.create_table(
        "changes",
        sa.Column("code", sa.String(16), sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("command", sa.String(64)),
        sa.Column("events", sa.Text, nullable=False),
        sa.UniqueConstraint("code", "command", name="uq_changes_command"),
    )
