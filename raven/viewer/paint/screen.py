"""Paints a picture with OpenGL, in three draw calls a layer. A layer is sent to the card only when it is new."""

from array import array
from ctypes import byref

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from raven.viewer.paint import shaders
from raven.viewer.paint.fonts import mask_of
from raven.viewer.paint.layer import Color, Layer, Picture, Text

SHEET = 4096  # pixels a side


class Batch:
    """Floats on the card. `layout` is the size of each attribute of a corner or, if `quads`, of a whole quad."""

    def __init__(self, layout: tuple[int, ...], quads: bool) -> None:
        self.floats, self.quads, self.count = sum(layout), quads, 0
        self.vertex_array, self.buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, byref(self.vertex_array))
        gl.glGenBuffers(1, byref(self.buffer))
        gl.glBindVertexArray(self.vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self.buffer)
        for index, size in enumerate(layout):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(index, size, gl.GL_FLOAT, False, 4 * self.floats, 4 * sum(layout[:index]))
            gl.glVertexAttribDivisor(index, int(quads))

    def fill(self, numbers: list[float]) -> None:
        self.count = len(numbers) // self.floats
        if numbers:
            packed = array("f", numbers)
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self.buffer)
            gl.glBufferData(gl.GL_ARRAY_BUFFER, 4 * len(packed), packed.buffer_info()[0], gl.GL_STREAM_DRAW)

    def draw(self) -> None:
        gl.glBindVertexArray(self.vertex_array)
        if self.quads:
            gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, self.count)
        else:
            gl.glDrawArrays(gl.GL_TRIANGLES, 0, self.count)


class Sheet:
    """One texture that holds every line of text in use, in shelves. When it is full it starts again."""

    def __init__(self) -> None:
        self.texture = gl.GLuint()
        gl.glGenTextures(1, byref(self.texture))
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.texture)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_NEAREST)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_R8, SHEET, SHEET, 0, gl.GL_RED, gl.GL_UNSIGNED_BYTE, None)
        self.clear()

    def clear(self) -> None:
        self.places: dict[tuple[str, float, bool], tuple[int, int, int, int]] = {}
        self.shelves: dict[int, tuple[int, int]] = {}  # by height, the next free place
        self.used = 0

    def place_of(self, words: str, size: float, bold: bool) -> tuple[int, int, int, int]:
        """Its width and height, and where it is."""
        if (place := self.places.get((words, size, bold))) is None:
            mask = mask_of(words, size, bold)
            width, height = mask.size
            x, y = self.shelves.get(height, (SHEET, 0))
            if x + width > SHEET:
                x, y, self.used = 0, self.used, self.used + height
            self.shelves[height] = (x + width, y)
            gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, width, height, gl.GL_RED, gl.GL_UNSIGNED_BYTE, mask.tobytes())
            place = self.places[words, size, bold] = (width, height, x, y)
        return place


class ScreenPainter:
    def __init__(self) -> None:
        self.programs = [
            ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))
            for vertex, fragment in (shaders.TRIANGLES, shaders.SHAPES, shaders.TEXT)
        ]
        self.sheet = Sheet()
        self._batches: dict[str, tuple[Batch, Batch, Batch]] = {}
        self._sent: dict[str, tuple[Layer, float]] = {}

    def paint(self, picture: Picture, background: Color, size: tuple[int, int], scale: float) -> None:
        """`size` is the framebuffer's, and `scale` its pixels to one unit of the picture."""
        gl.glViewport(0, 0, *size)
        gl.glClearColor(*background, 1.0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.sheet.texture)
        if self.sheet.used > SHEET // 2:  # the other half is room for this picture
            self.sheet.clear()
            self._sent.clear()
        batches = [self._send(name, placed.layer, scale) for name, placed in picture.items()]
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for placed, three in zip(picture.values(), batches, strict=True):
            x, y, width, height = (round(each * scale) for each in placed.clip)
            gl.glScissor(x, size[1] - y - height, max(0, width), max(0, height))
            placing = (placed.offset[0] * scale, placed.offset[1] * scale, placed.zoom * scale)
            for program, batch in zip(self.programs, three, strict=True):
                if batch.count:
                    program.use()
                    program["screen"] = size
                    if batch is not three[-1]:
                        program["placing"] = placing
                    batch.draw()
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _send(self, name: str, layer: Layer, scale: float) -> tuple[Batch, Batch, Batch]:
        if name not in self._batches:
            self._batches[name] = (Batch((2, 4), False), Batch((4, 2, 4, 4), True), Batch((4, 2, 4), True))
        triangles, shapes, texts = self._batches[name]
        if self._sent.get(name) != (layer, scale):
            self._sent[name] = (layer, scale)
            triangles.fill(layer.corners)
            shapes.fill(layer.shapes)
            texts.fill(self._quads(layer.texts, scale))
        return triangles, shapes, texts

    def _quads(self, texts: list[Text], scale: float) -> list[float]:
        numbers: list[float] = []
        for x, y, words, size, color, alpha, bold, align in texts:
            place = self.sheet.place_of(words, size * scale, bold)
            numbers += (round(x * scale - align * place[0]), round(y * scale - place[1] / 2), *place, *color, alpha)
        return numbers
