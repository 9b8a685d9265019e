"""Charts as small PNG files. Each is drawn once, and every format shows the same pixels."""

import io
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from sim.reporting.contents import Chart

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 100
_MOST_COLOURS = 128
_FILL_WEIGHT = 30  # a wrong fill, as in a colour bar, shows far more than a letter's edge
_UNSEEN = 200_000  # pixels times their squared error in RGB, below which a colour is not missed


@dataclass(frozen=True)
class Drawing:
    png: bytes  # with a palette
    width: int
    height: int


def drawn(chart: Chart) -> Drawing:
    from PIL import Image

    whole, small = io.BytesIO(), io.BytesIO()
    chart.draw().savefig(
        whole, format="png", dpi=DPI, facecolor="white", pil_kwargs={"compress_level": 0}
    )
    image = _with_palette(Image.open(whole))
    image.save(small, "png", optimize=True)
    return Drawing(small.getvalue(), *image.size)


def _with_palette(image: "Image") -> "Image":
    """Keep adding the colour that is most missed.

    Pillow's own methods average colours, which greys the paper and shifts the safe palette.
    """
    from PIL import Image

    pixels = np.asarray(image.convert("RGBA")).view(np.uint32)[..., 0]
    codes, counts = np.unique(pixels, return_counts=True)
    flat = pixels[:, 2:][(pixels[:, 2:] == pixels[:, 1:-1]) & (pixels[:, 2:] == pixels[:, :-2])]
    fills, areas = np.unique(flat, return_counts=True)
    counts[np.searchsorted(codes, fills)] += _FILL_WEIGHT * areas
    colours = codes.view(np.uint8).reshape(-1, 4)[:, :3]
    errors, nearest = np.full(len(codes), 3 * 255**2), np.zeros(len(codes), np.uint8)
    chosen: list[int] = []
    while len(chosen) < _MOST_COLOURS and (missed := errors * counts).max() > _UNSEEN:
        distances = ((colours.astype(int) - colours[missed.argmax()]) ** 2).sum(axis=1)
        nearest[distances < errors] = len(chosen)
        errors = np.minimum(errors, distances)
        chosen.append(int(missed.argmax()))
    indexed = Image.fromarray(nearest[np.searchsorted(codes, pixels)])
    indexed.putpalette(colours[chosen].tobytes())
    return indexed
