"""Paints a picture with OpenGL, in three draw calls a layer. A layer is sent to the card only when it is new."""

from array import array
from ctypes import byref

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from raven.viewer.paint import shaders
from raven.viewer.paint.fonts import mask_of
from raven.viewer.paint.layer import Color, Layer, Picture, Placed, Text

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


class Backdrop:
    """The hindmost layer, ready painted. It is the map, which is large and changes only when the camera moves.

    It is kept as BGRA with the top row first, like a window's own pixels, so a software renderer just copies it.
    """

    def __init__(self) -> None:
        self.shows: object = None
        self.size = (0, 0)
        self.frame, self.texture = gl.GLuint(), gl.GLuint()
        gl.glGenFramebuffers(1, byref(self.frame))
        gl.glGenTextures(1, byref(self.texture))

    def paint_into(self, size: tuple[int, int]) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.frame)
        if size != self.size:
            self.size = size
            gl.glBindTexture(gl.GL_TEXTURE_2D, self.texture)
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
            gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.texture, 0)

    def copy_to_screen(self) -> None:
        width, height = self.size
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.frame)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        gl.glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)


class ScreenPainter:
    def __init__(self) -> None:
        self.programs = [
            ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))
            for vertex, fragment in (shaders.TRIANGLES, shaders.SHAPES, shaders.TEXT)
        ]
        self.sheet = Sheet()
        self.backdrop = Backdrop()
        self._batches: dict[str, tuple[Batch, Batch, Batch]] = {}
        self._sent: dict[str, tuple[Layer, float]] = {}

    def paint(self, picture: Picture, background: Color, size: tuple[int, int], scale: float) -> None:
        """`size` is the framebuffer's, and `scale` its pixels to one unit of the picture."""
        gl.glViewport(0, 0, *size)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        if self.sheet.used > SHEET // 2:  # the other half is room for this picture
            self.sheet.clear()
            self._sent.clear()
        hindmost, *others = picture.items()
        if self.backdrop.shows != (hindmost, background, size, scale):
            self.backdrop.shows = (hindmost, background, size, scale)
            self.backdrop.paint_into(size)
            gl.glClearColor(*background, 1.0)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            self._draw(*hindmost, size, scale, top_row_first=True)
        self.backdrop.copy_to_screen()
        for name, placed in others:
            self._draw(name, placed, size, scale, top_row_first=False)

    def _draw(self, name: str, placed: Placed, size: tuple[int, int], scale: float, top_row_first: bool) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.sheet.texture)
        batches = self._send(name, placed.layer, scale)
        x, y, width, height = (round(each * scale) for each in placed.clip)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(x, y if top_row_first else size[1] - y - height, max(0, width), max(0, height))
        for program, batch in zip(self.programs, batches, strict=True):
            if batch.count:
                program.use()
                program["screen"] = (*size, 1 if top_row_first else -1)
                if batch is not batches[-1]:  # text is placed already, on whole pixels
                    program["placing"] = (placed.offset[0] * scale, placed.offset[1] * scale, placed.zoom * scale)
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
