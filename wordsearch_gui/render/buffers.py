"""Qt's output as bytes."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QByteArray, QIODevice
from PySide6.QtGui import QImage, QImageWriter


@contextmanager
def writing(data: QByteArray) -> Iterator[QBuffer]:
    buffer = QBuffer(data)
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    try:
        yield buffer
    finally:
        buffer.close()


def png_bytes(image: QImage) -> bytes:
    data = QByteArray()
    with writing(data) as buffer:
        QImageWriter(buffer, b"png").write(image)
    return bytes(data.data())
