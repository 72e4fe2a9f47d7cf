"""Alembic runs this file on the connection that `database.open_database` hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
