"""A chart on a page. reportlab would store it as RGB, at twice the size of its palette form."""

import hashlib
import io
import zlib
from typing import Any

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.platypus import Flowable

from sim.reporting.pictures import DPI, Drawing

_LARGEST = 0.8 * 72 / DPI  # points a pixel, at which a chart's type is as large as the text's


class PaletteImage(Flowable):
    def __init__(self, drawing: Drawing, widest: float, tallest: float) -> None:
        super().__init__()
        scale = min(_LARGEST, widest / drawing.width, tallest / drawing.height)
        self.width, self.height = drawing.width * scale, drawing.height * scale
        self.hAlign, self._png = "CENTER", drawing.png

    def draw(self) -> None:
        canvas: Any = self.canv
        name = hashlib.sha256(self._png).hexdigest()[:16]
        if not canvas.hasForm(name):
            canvas._doc.addForm(name, self._stream())
        canvas.scale(self.width, self.height)
        canvas.doForm(name)

    def _stream(self) -> PDFStream:
        image = Image.open(io.BytesIO(self._png))
        palette = bytes(image.getpalette() or ())
        bits = 4 if len(palette) <= 3 * 16 else 8
        entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": image.width,
            "Height": image.height,
            "BitsPerComponent": bits,
            "ColorSpace": f"[/Indexed /DeviceRGB {len(palette) // 3 - 1} <{palette.hex()}>]",
            "Filter": "/FlateDecode",
        }
        pixels = image.tobytes("raw", "P;4" if bits == 4 else "P")
        return PDFStream(PDFDictionary(entries), zlib.compress(pixels, 9))
