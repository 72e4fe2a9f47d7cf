"""A table's log can hold new kinds of event. No row changes.

An earlier version would take those for damage, so this number makes it refuse the database instead.
"""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
