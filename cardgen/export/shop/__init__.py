"""Files to upload to a print shop, and a picture for the game's page there."""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.export.shop.orders import ShopPlan


def _plan(job: "Job") -> "ShopPlan":
    from cardgen.export.shop.orders import plan_orders

    return plan_orders(job)


def _write(job: "Job", plan: "ShopPlan", out: Destination) -> None:
    from cardgen.export.shop.orders import write_orders

    write_orders(job, plan, out)


TARGET = Target("shop", _plan, _write, heading="For a print shop", draws_cards=True)
