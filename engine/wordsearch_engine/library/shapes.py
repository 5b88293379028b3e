"""The bundled shapes, and shapes traced from the teacher's own pictures."""

import os
from pathlib import Path

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.progress import Report, unreported
from wordsearch_engine.model.shape import Shape
from wordsearch_engine.model.translation import tr
from wordsearch_resources import resource


def shape_names() -> dict[str, str]:
    """Each bundled shape's name and label, in menu order."""
    return {
        "heart": tr("Heart"),
        "star": tr("Star"),
        "circle": tr("Circle"),
        "diamond": tr("Diamond"),
        "triangle": tr("Triangle"),
        "hexagon": tr("Hexagon"),
        "arrow": tr("Arrow"),
        "apple": tr("Apple"),
        "tree": tr("Tree"),
        "flower": tr("Flower"),
        "tulip": tr("Tulip"),
        "mushroom": tr("Mushroom"),
        "sun": tr("Sun"),
        "moon": tr("Moon"),
        "cloud": tr("Cloud"),
        "cat": tr("Cat"),
        "bear": tr("Bear"),
        "rabbit": tr("Rabbit"),
        "fish": tr("Fish"),
        "butterfly": tr("Butterfly"),
        "house": tr("House"),
        "car": tr("Car"),
        "boat": tr("Boat"),
        "rocket": tr("Rocket"),
        "crown": tr("Crown"),
        "bell": tr("Bell"),
        "egg": tr("Egg"),
        "pumpkin": tr("Pumpkin"),
        "ghost": tr("Ghost"),
        "snowman": tr("Snowman"),
    }


def named_shape(name: str) -> Shape:
    key = name.strip().lower()
    if key not in shape_names():
        message = tr(
            "There is no shape or picture called {name}; give a picture file or one of: {names}.",
            name=name,
            names=", ".join(sorted(shape_names())),
        )
        raise InputError("unknown_shape", message)
    return Shape(key, tuple(resource("shapes", f"{key}.txt").read_text("utf-8").split()))


def shape_from_picture(data: bytes, name: str, report: Report = unreported) -> Shape:
    """The silhouette of whatever stands out from a picture's background."""
    from wordsearch_engine.library.silhouette import trace  # Pillow is slow to import.

    return Shape(name, trace(data, name, report))


def load_shape(name_or_path: str) -> Shape:
    """A bundled shape by its name, or else the silhouette of that picture file."""
    path = Path(name_or_path)
    is_bundled = name_or_path.strip().lower() in shape_names()
    looks_like_file = name_or_path == "-" or path.suffix or path.name != name_or_path
    if not is_bundled and (looks_like_file or os.path.lexists(path)):
        return shape_from_picture(read_file(name_or_path), path.name)
    return named_shape(name_or_path)
