"""Reviews, and their queue."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("deals", sa.Integer, nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("due", sa.Double, index=True),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("results", sa.Text, nullable=False),
    )
