"""Files to upload to a print shop, and a picture for the game's page there."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.compose.job import Job


def export(job: "Job") -> None:
    from cardgen.export.shop.orders import write_orders

    write_orders(job)
