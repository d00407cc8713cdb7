"""Open a slide file with the reader that suits its format."""

import logging
import math
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import openslide
import tifffile
from tifffile import COMPRESSION, PHOTOMETRIC

from histoscout.errors import HistoScoutError, SlideNotFound, SlideUnreadable
from histoscout.slides.damage import Guarded, file_state
from histoscout.slides.fingerprint import fingerprint_of_file
from histoscout.slides.jpeg_tiles import JpegTiles, has_jpeg_tiles
from histoscout.slides.openslide_reader import OpenSlideReader
from histoscout.slides.pictures import PICTURE_KINDS, PictureReader, refuse_large_piece
from histoscout.slides.readers import Reader

_DEFLATE = (COMPRESSION.DEFLATE, COMPRESSION.ADOBE_DEFLATE)

logging.getLogger("tifffile").addHandler(logging.NullHandler())  # what matters in its log comes as an error too


def open_reader(path: Path) -> Guarded:
    try:
        state, fingerprint = file_state(path), fingerprint_of_file(path)
    except FileNotFoundError as error:
        raise SlideNotFound(f"There is no file {path}. Check the path.") from error
    except OSError as error:
        raise SlideNotFound(f"Cannot reach {path}: {error.strerror}. Check its disk and permissions.") from error
    except ValueError as error:
        raise SlideUnreadable(f"Cannot read {path}: {error}. Check the path.") from error
    try:
        return Guarded(_open(path, fingerprint), path, state)
    except HistoScoutError:
        raise
    except Exception as error:  # parsers fail in every way on files that are not what they seem
        raise SlideUnreadable(
            f"{path.name} is not a slide that can be opened ({error}). Check that it is a complete "
            "whole-slide image, such as .svs, .ndpi, .mrxs or a tiled TIFF."
        ) from error


def _open(path: Path, fingerprint: str) -> Reader:
    if path.suffix.lower() in PICTURE_KINDS:
        return PictureReader(path, fingerprint)
    if (vendor := openslide.OpenSlide.detect_format(path)) not in (None, "aperio", "generic-tiff"):
        return OpenSlideReader(path, fingerprint)
    reader: Reader
    with ExitStack() as on_failure, tifffile.TiffFile(path, _multifile=False) as tiff:
        refuse_large_piece(path.name, math.prod(tiff.pages.first.chunks[:2]))
        if vendor is None or _openslide_would_misread(tiff):
            from histoscout.slides.tiff_reader import TiffReader  # slow to import

            reader = described = TiffReader(path, fingerprint)
            pages = described.pages
        else:
            reader = OpenSlideReader(path, fingerprint)
            tiled = {(p.imagewidth, p.imagelength): p for p in reversed([p.aspage() for p in tiff.pages]) if p.is_tiled}
            pages = [tiled[size] for size in reader.openslide_sizes]
        on_failure.callback(reader.close)
        _refuse_cut_short(path, pages)
        reader = JpegTiles(reader, path, pages) if all(map(has_jpeg_tiles, pages)) else reader
        on_failure.pop_all()
    return reader


def _openslide_would_misread(tiff: tifffile.TiffFile) -> bool:
    """It misses the pixel size and levels of OME and ImageJ, turns grey into RGB, and skips Deflate's checksum."""
    page = tiff.pages.first
    is_rgb = page.dtype == np.uint8 and page.photometric in (PHOTOMETRIC.RGB, PHOTOMETRIC.YCBCR)
    return tiff.is_ome or tiff.is_imagej or not is_rgb or page.compression in _DEFLATE


def _refuse_cut_short(path: Path, pages: Sequence[tifffile.TiffPage]) -> None:
    if max(np.add(page.dataoffsets, page.databytecounts).max() for page in pages) > path.stat().st_size:
        raise SlideUnreadable(f"{path.name} is cut short. If it is still being copied, try again later.")
