"""What results and clients are told about a slide."""

import msgspec


class SlideInfo(msgspec.Struct, frozen=True):
    name: str
    fingerprint: str
    width_px: int
    height_px: int
    mpp_x: float
    mpp_y: float
    mpp_source: str
    """`file`, or `user` where the caller gave it."""
    bounds_x_px: int
    bounds_y_px: int
    """Add these to a position to get its position in OpenSlide's level 0."""
