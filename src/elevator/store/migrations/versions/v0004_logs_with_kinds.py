"""`tables` becomes `logs`, with a kind and a time of expiry. A scorepad's packs move into its rules."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_WEEK = 7 * 24 * 3600


def upgrade() -> None:
    op.drop_index("ix_tables_due_at", "tables")
    op.rename_table("tables", "logs")
    op.create_index("ix_logs_due_at", "logs", ["due_at"])
    # SQLite can add a column that is never null only if it has a default.
    op.add_column("logs", sa.Column("kind", sa.String(16), nullable=False, server_default=""))
    op.add_column("logs", sa.Column("expires_at", sa.Double))
    op.execute(
        "UPDATE logs SET kind = CASE length(code) WHEN 6 THEN 'scorepad' WHEN 8 THEN 'group' ELSE 'table' END"
    )
    op.execute(f"UPDATE logs SET expires_at = changed_at + {_WEEK} WHERE lobby")
    op.drop_column("logs", "lobby")
    op.drop_column("logs", "opened_at")
    _move_packs_into_rules()


def _move_packs_into_rules() -> None:
    database = op.get_bind()
    openings = sa.text(
        "SELECT code, events FROM changes JOIN logs USING (code) "
        "WHERE kind = 'scorepad' AND changes.version = 1 AND NOT deleted"
    )
    rewrite = sa.text("UPDATE changes SET events = :events WHERE code = :code AND version = 1")
    for code, stored in database.execute(openings).all():
        try:
            (opened,) = json.loads(stored)
            opened["sheet"]["rules"]["packs"] = opened["sheet"].pop("packs")
        except (ValueError, LookupError, TypeError):
            continue  # One damaged scorepad must not keep the server from starting.
        database.execute(rewrite, {"code": code, "events": json.dumps([opened])})
