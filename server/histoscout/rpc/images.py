"""The pixels in the API's Image message."""

import io

import numpy as np
from PIL import Image

from histoscout.arrays import Pixels
from histoscout.errors import InvalidInput
from histoscout.slides.readers import on_glass
from histoscout.v1 import histoscout_pb2 as pb

MAX_SIDE_PX = 8192


def read_raw_image(image: pb.Image) -> Pixels:
    if not image.rgb or len(image.rgb) != 3 * image.width_px * image.height_px:
        raise InvalidInput(
            f"An image of {image.width_px} x {image.height_px} pixels came with {len(image.rgb)} bytes. "
            "Send three bytes for each pixel."
        )
    return np.frombuffer(image.rgb, np.uint8).reshape(image.height_px, image.width_px, 3)


def read_image(image: pb.Image) -> Pixels:
    if not image.encoded:
        return read_raw_image(image)
    try:
        with Image.open(io.BytesIO(image.encoded), formats=("PNG", "JPEG")) as opened:
            if max(opened.size) > MAX_SIDE_PX:
                raise InvalidInput(f"An image is more than {MAX_SIDE_PX} pixels across. Send it in smaller pieces.")
            return on_glass(opened.convert("RGBA"))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InvalidInput("An image cannot be decoded. Send a whole PNG or JPEG file.") from error
