"""A teacher's picture file, as a block.

Every picture is decoded and written afresh as PNG or JPEG. So a page is never given an SVG's script
or links, nor a photograph's record of where it was taken, and every format can show it.
"""

import base64
import re
import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal

from exgen.core.blocks import Picture
from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import InvalidValueError
from exgen.core.files.limits import LARGEST_FILE, MB

if TYPE_CHECKING:
    from PIL.Image import Image

_MEGABYTES, _SVG_MEGABYTES, _MEGAPIXELS = LARGEST_FILE // MB, 1, 64
_LONGEST_SIDE = 1600
_BYTES_KEPT = 300_000
_WIDEST, _TALLEST = 150.0, 110.0
"""On a page, in millimetres."""
_MM_A_PIXEL = 25.4 / 96
_SVG_PPI = 288
_OUTSIDE = re.compile(
    rb"<!ENTITY|<(?:\w+:)?(?:image|feImage|use)\b[^<>]*href\s*=\s*[\"'](?!#|data:)"
)


def read_picture(name: str, folder: Path) -> Picture:
    """`name` is a file in `folder` or below it. Raises InvalidValueError, which has no place."""
    try:
        path = (folder / name).resolve()
        if "://" in name or not path.is_relative_to(folder.resolve()):
            raise InvalidValueError(Diagnostic("picture.outside", name=name))
        facts = path.stat()
        if not path.is_file():
            raise InvalidValueError(Diagnostic("picture.unknown", name=name))
        most = _SVG_MEGABYTES if path.suffix.lower() == ".svg" else _MEGABYTES
        if facts.st_size > most * MB:
            raise InvalidValueError(Diagnostic("picture.large", name=name, most=most))
        return _picture(path, (facts.st_mtime_ns, facts.st_size), name)
    except OSError as error:
        why = system_cause(error)
        raise InvalidValueError(Diagnostic("picture.unreadable", name=name, why=why)) from None


@lru_cache(maxsize=64)
def _picture(path: Path, _version: tuple[int, int], name: str) -> Picture:
    data, is_svg = path.read_bytes(), path.suffix.lower() == ".svg"
    image, is_photo = _decoded(_drawn(data, name) if is_svg else data, name)
    width, height = (side * _MM_A_PIXEL * (96 / _SVG_PPI if is_svg else 1) for side in image.size)
    scale = min(1, _WIDEST / width, _TALLEST / height)
    media, data = _encoded(image, is_photo)
    size = round(max(width * scale, 1), 1), round(max(height * scale, 1), 1)
    return Picture(media, base64.b64encode(data).decode(), "", *size)


def _drawn(svg: bytes, name: str) -> bytes:
    import typst

    if _OUTSIDE.search(svg):
        raise InvalidValueError(Diagnostic("picture.links", name=name))
    source = f"""#set page(width: auto, height: auto, margin: 0pt, fill: white)
    #context {{
      let size = measure(image("picture.svg"))
      let scale = calc.min(1, {_WIDEST}mm / size.width, {_TALLEST}mm / size.height)
      image("picture.svg", width: size.width * scale)
    }}"""
    # Typst reads nothing outside its root, and nothing else is in it.
    with TemporaryDirectory() as root:
        Path(root, "picture.svg").write_bytes(svg)
        try:
            png = typst.Compiler(root=root).compile(source.encode(), format="png", ppi=_SVG_PPI)
        except typst.TypstError:
            raise InvalidValueError(Diagnostic("picture.unknown", name=name)) from None
    assert isinstance(png, bytes)
    return png


def _decoded(data: bytes, name: str) -> tuple["Image", bool]:
    """Upright and on white, and whether it was a JPEG."""
    from PIL import Image, ImageOps

    too_many = InvalidValueError(Diagnostic("picture.pixels", name=name, most=_MEGAPIXELS))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            if opened.width * opened.height <= _MEGAPIXELS * 10**6:
                opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
                upright: Image.Image = opened
                ImageOps.exif_transpose(upright, in_place=True)
                if upright.mode.startswith("I"):
                    upright = upright.point(lambda grey: grey / 256)
                upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
                white = Image.new("RGBA", upright.size, "white")
                flat = Image.alpha_composite(white, upright.convert("RGBA")).convert("RGB")
                return flat, opened.format != "PNG"
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError):
        raise InvalidValueError(Diagnostic("picture.unknown", name=name)) from None
    raise too_many


def _encoded(image: "Image", is_photo: bool) -> tuple[Literal["png", "jpeg"], bytes]:
    """Small enough for each of a large class's sheets to hold a copy."""
    image.info.clear()
    if not is_photo:
        image.save(file := BytesIO(), "png")
        if file.tell() <= _BYTES_KEPT:
            return "png", file.getvalue()
    while True:
        image.save(file := BytesIO(), "jpeg", quality=85)
        if file.tell() <= _BYTES_KEPT:
            return "jpeg", file.getvalue()
        image.thumbnail((max(image.size) * 4 // 5,) * 2)
