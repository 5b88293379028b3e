"""PaddleOCR's two networks, from the files in the RapidOCR package: one finds text, one reads it.

Only the files are used. RapidOCR's own code would load OpenCV, and can reach for the network.
"""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from wordsearch_engine.importers.scan import refusals
from wordsearch_engine.importers.scan.arrays import Floats
from wordsearch_resources import resource

# Unless this is set before it loads, ONNX Runtime makes a device ID and reports to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

FINDER = "PP-OCRv6_det_small.onnx"
READER = "PP-OCRv6_rec_small.onnx"
LINE_HEIGHT = 48
FRAME_WIDTH = 8
"""The reader gives one verdict for each run of this many pixels."""
_USUAL_COLOUR = np.array([0.485, 0.456, 0.406])
_USUAL_SPREAD = np.array([0.229, 0.224, 0.225])


def model_file(name: str) -> Path:
    """A bundle carries the files among its resources, and leaves the package out."""
    folders = [resource("scan")]
    if (package := find_spec("rapidocr")) and package.submodule_search_locations:
        folders += [Path(folder, "models") for folder in package.submodule_search_locations]
    for folder in folders:
        if (folder / name).is_file():
            return folder / name
    raise refusals.missing_extra()


@cache
def characters() -> tuple[str, ...]:
    """What the reader's scores stand for. The first is "nothing new here"."""
    listed = _session(READER).get_modelmeta().custom_metadata_map["character"]
    return ("", *listed.rstrip("\n").split("\n"), " ")


def character_scores(line: Floats) -> Floats:
    """Frames by characters, for a grey strip LINE_HEIGHT high in which white is 1."""
    return _run(READER, np.broadcast_to(2 * line - 1, (3, *line.shape)))


def text_scores(page: Floats) -> Floats:
    """How likely each pixel is to lie along the middle of a line of text.

    The page is rows by columns by RGB, from 0 to 1, and its sides are multiples of 32.
    """
    standard = (page[..., ::-1] - _USUAL_COLOUR) / _USUAL_SPREAD
    return np.asarray(_run(FINDER, standard.transpose(2, 0, 1))[0])


def _run(name: str, planes: Floats) -> Floats:
    session = _session(name)
    batch = planes[None].astype(np.float32)
    return np.asarray(session.run(None, {session.get_inputs()[0].name: batch})[0][0])


@cache
def _session(name: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = min(4, os.cpu_count() or 1)
    options.enable_cpu_mem_arena = False  # A worker process would keep the memory for good.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model_file(name), options, ["CPUExecutionProvider"])
