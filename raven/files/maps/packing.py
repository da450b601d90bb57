"""A prepared map as plain data, for replays and cluster workers. The graph is kept, so no shapely is needed."""

from itertools import chain
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from raven.core.arena import Arena, Door, Drop, SlowGround, Switch, Teleporter
from raven.files.errors import InputError, brief
from raven.files.maps.blueprint import Blueprint
from raven.files.maps.size import bounds, check_size
from raven.files.maps.yaml_model import Point, Speed
from raven.mapping.crossings import flood_floor
from raven.mapping.prepare import collector_paused
from raven.navigation.atlas import Atlas
from raven.navigation.graph import Crossing, Edge, Graph
from raven.navigation.ground import Ground
from raven.navigation.smoothing import SMOOTHINGS
from raven.navigation.trip import Passage, Portal

Index = Annotated[int, Field(ge=0)]
Amount = Annotated[float, Field(ge=0, le=1e9)]


class _Packed(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)

    version: Literal[1]
    name: str
    radius: float = Field(ge=2, le=32)
    scale: float = Field(ge=1, le=200)
    walls: list[tuple[Point, Point]] = Field(min_length=3)
    spawns: list[Point] = Field(min_length=1)
    items: list[tuple[str, Point, Amount]]
    doors: list[tuple[Point, Point, list[tuple[Point, Amount]]]]
    drops: list[tuple[Point, Point]]
    teleporters: list[tuple[Point, Point]]
    slow_ground: list[tuple[Annotated[list[Point], Field(min_length=3)], Speed]]
    graph: str
    smoothing: Literal[SMOOTHINGS]  # type: ignore[valid-type]
    nodes: list[Point] = Field(min_length=1)
    walks: list[list[int]]  # for each node, its neighbours in order, counted from itself
    portals: list[tuple[Index, Point, Point]]
    crossings: list[tuple[Index, Index, Amount, Passage, Index | None, Point]]


def pack_map(atlas: Atlas) -> dict[str, Any]:
    arena, nodes = atlas.arena, atlas.graph.nodes
    packed = {
        "version": 1,
        "name": arena.name,
        "radius": arena.radius,
        "scale": arena.scale,
        "walls": [(wall.start, wall.end) for wall in arena.walls.all],
        "spawns": arena.spawns,
        "items": [(item.kind, item.position, item.amount) for item in arena.items],
        "doors": [(d.start, d.end, [(each.position, each.half_size) for each in d.switches]) for d in arena.doors],
        "drops": [(drop.start, drop.end) for drop in arena.drops],
        "teleporters": [(pad.entry, pad.exit) for pad in arena.teleporters],
        "slow_ground": [(ground.corners, ground.speed) for ground in arena.slow_ground],
        "graph": atlas.graph.kind,
        "smoothing": atlas.smoothing,
        "nodes": [node.position for node in nodes],
        "walks": [[edge.target.index - node.index for edge in node.edges if not edge.crossing] for node in nodes],
        "portals": [(node.index, node.portal.a, node.portal.b) for node in nodes if node.portal],
        "crossings": [
            (node.index, edge.target.index, edge.cost, way.passage, way.door.index if way.door else None, way.switch)
            for node in nodes
            for edge in node.edges
            if (way := edge.crossing)
        ],
    }
    return _Packed.model_validate(packed).model_dump(mode="json")


def unpack_map(data: Any) -> Atlas:
    try:
        packed = _Packed.model_validate(data)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise _damaged(f"{brief('.'.join(map(str, error['loc'])))}: {error['msg']}") from None
    with collector_paused():
        ground = Ground(_arena(packed))
        atlas = Atlas(_graph(packed, ground), flood_floor(ground)[0], packed.smoothing)
        atlas.prepare_for_play()
        return atlas


def _damaged(cause: str) -> InputError:
    return InputError(f"the stored map is damaged, or from a newer Raven ({cause}).")


def _arena(packed: _Packed) -> Arena:
    plan = Blueprint("", packed.name, spawns=packed.spawns)
    for wall in packed.walls:
        plan.add_wall(*wall)
    for item in packed.items:
        plan.add_item(*item)
    for start, end, switches in packed.doors:
        plan.doors.append(Door(len(plan.doors), start, end, [Switch(*switch) for switch in switches]))
    plan.drops = [Drop(*ends) for ends in packed.drops]
    plan.teleporters = [Teleporter(*ends) for ends in packed.teleporters]
    plan.slow_ground = [SlowGround(*ground) for ground in packed.slow_ground]
    if any(line[0] == line[1] for line in chain(packed.doors, packed.drops)):
        raise _damaged("a door or ledge has no length")
    check_size(plan)
    arena = Arena(plan.name, plan.walls, *bounds(plan), packed.radius, packed.scale)
    arena.spawns, arena.items, arena.doors, arena.drops = plan.spawns, plan.items, plan.doors, plan.drops
    arena.teleporters, arena.slow_ground = plan.teleporters, plan.slow_ground
    return arena


def _graph(packed: _Packed, ground: Ground) -> Graph:
    graph = Graph(ground, packed.graph)
    nodes, doors = [graph.node_at(position) for position in packed.nodes], ground.arena.doors
    walks = {(start, start + offset) for start, offsets in enumerate(packed.walks) for offset in offsets}
    if not len(graph.nodes) == len(nodes) == len(packed.walks) or any((b, a) not in walks for a, b in walks):
        raise _damaged("its nodes and edges do not match")
    for node, offsets in zip(nodes, packed.walks, strict=True):
        for other in (nodes[node.index + offset] for offset in offsets):
            node.add(Edge(other, graph.walk_cost(node, other)))
    try:
        for index, a, b in packed.portals:
            nodes[index].portal = Portal(a, b)
        for start, end, cost, passage, door, switch in packed.crossings:
            if (door is None) == (passage is Passage.DOOR):
                raise _damaged("a door's edge has no door")
            nodes[start].add(Edge(nodes[end], cost, Crossing(passage, None if door is None else doors[door], switch)))
    except IndexError:
        raise _damaged("it names a node or door that it does not have") from None
    return graph
