"""The pages of scanners' and cameras' files, as grey pictures. The files are only read."""

import hashlib
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pillow_heif
import pypdfium2
from numpy.typing import NDArray
from PIL import Image, ImageOps

from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import ExgenError
from exgen.core.files.folders import files_under
from exgen.core.files.limits import MB

Grey = NDArray[np.uint8]

_FORMATS = ("JPEG", "PNG", "TIFF", "HEIF")
_MOST_MEGABYTES = 2000
_MOST_PAGES = 5000
_MOST_MEGAPIXELS = 110
_RENDERED_SIDE = 2400
"""A4 at about 200 dots an inch."""
_LONGEST_SIDE = 3600
"""The page may fill only part of a photograph."""

pillow_heif.register_heif_opener()


@dataclass(frozen=True)
class ScanFile:
    path: Path
    digest: str
    pages: int
    is_pdf: bool


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from files_under(path) if path.is_dir() else [path]


def open_scan(path: Path) -> ScanFile:
    """No picture is decoded, so a refusal is quick."""
    with _reading(path):
        if path.stat().st_size > _MOST_MEGABYTES * MB:
            raise ExgenError(Diagnostic("scan.too_large", path, most=_MOST_MEGABYTES))
        if not path.is_file():
            raise ExgenError(Diagnostic("scan.broken", path))
        with path.open("rb") as file:
            if is_pdf := b"%PDF-" in file.read(1024):
                with pypdfium2.PdfDocument(path) as pdf:
                    pages = len(pdf)
            else:
                with Image.open(path, formats=_FORMATS) as picture:
                    _check_size(path, *picture.size)
                    # A phone's further frames are previews and depth maps.
                    pages = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
            if pages > _MOST_PAGES:
                raise ExgenError(Diagnostic("scan.too_many_pages", path, most=_MOST_PAGES))
            file.seek(0)
            return ScanFile(path, hashlib.file_digest(file, "sha256").hexdigest(), pages, is_pdf)


def picture_of(file: ScanFile, number: int) -> tuple[Grey, bool]:
    """And whether it was scanned with greys. Resizing makes some, so that is asked before."""
    with _reading(file.path):
        if file.is_pdf:
            with pypdfium2.PdfDocument(file.path) as pdf:
                page = pdf[number - 1]
                held = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
                for image in held:
                    _check_size(file.path, *image.get_px_size())
                greys = (_has_greys(image.get_bitmap().to_pil().convert("L")) for image in held)
                rendered = _rendered(page, _RENDERED_SIDE / max(page.get_size()))
                return rendered, not held or any(greys)
        with Image.open(file.path, formats=_FORMATS) as opened:
            if number > 1:
                opened.seek(number - 1)
            _check_size(file.path, *opened.size)
            opened.draft("L", (_RENDERED_SIDE, _RENDERED_SIDE))
            ImageOps.exif_transpose(opened, in_place=True)
            picture = _grey(opened)
            has_greys = _has_greys(picture)
            picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            return np.array(picture), has_greys


def sheet_page(path: Path, number: int, per_mm: int) -> Grey:
    """A page of one of exgen's own sheets."""
    try:
        with pypdfium2.PdfDocument(path) as pdf:
            return _rendered(pdf[number - 1], per_mm * 25.4 / 72)
    except (OSError, pypdfium2.PdfiumError):
        raise ExgenError(Diagnostic("scan.no_sheet", path)) from None


def _has_greys(picture: Image.Image) -> bool:
    counts = picture.histogram()
    return sum(counts[64:192]) > sum(counts[:64]) / 20


def _rendered(page: pypdfium2.PdfPage, scale: float) -> Grey:
    return np.array(page.render(scale, grayscale=True).to_pil())


def _grey(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        return Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if not picture.has_transparency_data:
        return picture.convert("L")
    inked = picture if picture.mode in ("RGBA", "LA") else picture.convert("LA")
    paper = Image.new("L", picture.size, 255)
    paper.paste(inked.convert("L"), mask=inked)
    return paper


def _check_size(path: Path, width: int, height: int) -> None:
    if width * height > _MOST_MEGAPIXELS * 10**6:
        raise ExgenError(Diagnostic("scan.too_many_pixels", path, most=_MOST_MEGAPIXELS))


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise ExgenError(Diagnostic("scan.too_many_pixels", path, most=_MOST_MEGAPIXELS)) from None
    except (FileNotFoundError, PermissionError) as error:
        raise ExgenError(Diagnostic("console.system", path, why=system_cause(error))) from None
    except (OSError, ValueError, EOFError, SyntaxError, TypeError, RuntimeError):
        raise ExgenError(Diagnostic("scan.broken", path)) from None
