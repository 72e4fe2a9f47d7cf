"""Each log's latest version and time, for nodes that follow it and for expiry."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("changed_at", sa.Double))
    # No log from before counts as a lobby, so that an upgrade deletes nothing.
    op.add_column("tables", sa.Column("lobby", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("deleted", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(
        """
        UPDATE tables SET
            version = (SELECT coalesce(max(version), 0) FROM changes WHERE code = tables.code),
            changed_at = (SELECT at FROM changes WHERE code = tables.code ORDER BY version DESC LIMIT 1),
            deleted = EXISTS (
                SELECT 1 FROM changes WHERE code = tables.code AND version = 1 AND events = '[]'
            )
        """
    )
