"""Where bots went and died, drawn on the map."""

from base64 import b64encode
from io import BytesIO

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from numpy.typing import NDArray

from raven.navigation.atlas import Atlas
from raven.world.statistics import CELLS_ACROSS, cell_size

MOVEMENT = ["#ffffff", "#9ecae1", "#3182bd", "#08306b"]
DEATHS = ["#ffffff", "#fdbb84", "#e34a33", "#7f0000"]
SOLID = "#d5d8de"
INCHES = 4.4
BLUR = np.array([1, 4, 6, 4, 1])


class MapPainter:
    """Draws one map once, and then any number of counts on it."""

    def __init__(self, atlas: Atlas) -> None:
        arena, cell = atlas.arena, cell_size(atlas.arena)
        (left, top), (right, bottom), side = arena.low, arena.high, cell * CELLS_ACROSS
        self.figure = Figure(figsize=(INCHES * (right - left) / side + 0.1, INCHES * (bottom - top) / side + 0.1))
        axes = self.figure.add_axes((0, 0, 1, 1), xlim=(left - cell, right + cell), ylim=(bottom + cell, top - cell))
        axes.set_axis_off()
        extent = (left, left + side, top + side, top)
        self.image = axes.imshow([[0]], extent=extent, vmin=0, vmax=1, interpolation="bilinear")

        # Grey over all that cannot be walked to, on a grid fine enough for its steps to hide under the walls' lines.
        steps = (np.arange(3 * CELLS_ACROSS) + 0.5) * cell / 3
        open_ = [
            [atlas.floor.patch_for((left + x, top + y)) is not None for x in steps.tolist()] for y in steps.tolist()
        ]
        solid = np.ma.masked_array(np.ones_like(open_), open_)
        axes.imshow(solid, extent=extent, cmap=LinearSegmentedColormap.from_list("", [SOLID, SOLID]))

        axes.add_collection(LineCollection([(w.start, w.end) for w in arena.walls.all], color="#30343c", linewidth=1.5))
        axes.add_collection(LineCollection([(d.start, d.end) for d in arena.doors], color="#b8860b", linewidth=2))
        for is_health, marker, colour in [(True, "P", "#1a9850"), (False, "D", "#ffd23f")]:
            places = np.array([item.position for item in arena.items if item.is_health == is_health]).reshape(-1, 2)
            axes.scatter(
                places[:, 0],
                places[:, 1],
                42,
                marker=marker,
                color=colour,
                edgecolor="#30343c",
                linewidth=0.6,
                zorder=3,
            )

    def paint(self, counts: NDArray[np.int64], colours: list[str]) -> str:
        """A JPEG, as a `data:` address."""
        heat = counts.astype(float)
        for axis in (0, 1):
            heat = np.apply_along_axis(np.convolve, axis, heat, BLUR, "same")
        # Scale by the hottest hundredth, so that one favourite spot does not wash out the rest.
        self.image.set_data(heat / np.quantile(heat[heat > 0], 0.99) if heat.any() else heat)
        self.image.set_cmap(LinearSegmentedColormap.from_list("", colours))
        jpeg = BytesIO()
        self.figure.savefig(jpeg, format="jpeg", dpi=100, pil_kwargs={"quality": 85})
        return f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
