"""Tables, their events and their short codes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("idle_since", sa.Double),
        sa.Column("bot_owed", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "tables_owing_a_bot_move",
        "tables",
        ["id"],
        sqlite_where=sa.text("bot_owed = 1"),
        postgresql_where=sa.text("bot_owed"),
    )
    op.create_table(
        "events",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column(
            "table_id",
            sa.Text,
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            nullable=False,
            unique=True,
        ),
        sa.Column("expires", sa.Double, nullable=False),
    )
