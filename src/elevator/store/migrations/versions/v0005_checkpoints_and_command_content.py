"""A change can be a numbered checkpoint, and has a hash of its command's content."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("changes", sa.Column("command_content", sa.String(64)))
    op.add_column("changes", sa.Column("checkpoint", sa.Integer))
    rare = sa.text("checkpoint IS NOT NULL")
    op.create_index(
        "ix_changes_checkpoint", "changes", ["code", "checkpoint"], sqlite_where=rare, postgresql_where=rare
    )
