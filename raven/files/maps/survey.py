"""The faults that only show once a map has its graph. None stops play."""

from collections import Counter

from raven.core.geometry import Vec
from raven.files.maps.blueprint import Blueprint
from raven.navigation.atlas import Atlas
from raven.navigation.graph import Node
from raven.navigation.trip import Passage


def survey(plan: Blueprint, atlas: Atlas) -> None:
    arena, leads = atlas.arena, atlas.regions.leads
    spawns = [(spawn, way.node) for spawn in arena.spawns if (way := atlas.approach(spawn))]
    starts = list({node.region: node for _, node in spawns}.values())

    def is_reached(node: Node | None) -> bool:
        return node is not None and any(leads(start, node) for start in starts)

    homes = {route.item.index: node for node, route in atlas.item_homes()}
    for item in arena.items:
        if not is_reached(homes.get(item.index)):
            plan.report(item.kind, item.position, "is unreachable: no bot can get there from a spawn point.")

    crossings = [(node, edge) for node in atlas.graph.nodes for edge in node.edges if edge.crossing]
    opened = {edge.crossing.door.index for _, edge in crossings if edge.crossing and edge.crossing.door}
    for door in arena.doors:
        if not door.switches:
            plan.report("door", door.start, "has no switch, so it never opens.")
        elif door.index not in opened:
            plan.report("door", door.start, "cannot be passed: it is too narrow, or no switch is near enough to it.")

    if spawns:
        busiest = Counter(node.region for _, node in spawns).most_common(1)[0][0]
        main = next(node for node in starts if node.region == busiest)
        _report_cut_off(plan, atlas, main, spawns)
        for node, edge in crossings:
            one_way = edge.step().passage is not Passage.DOOR
            if one_way and leads(main, node) and leads(node, main) and not leads(edge.target, main):
                plan.report("floor", edge.target.position, "is a trap: a bot can get there, but not back.")
                return


def _report_cut_off(plan: Blueprint, atlas: Atlas, main: Node, spawns: list[tuple[Vec, Node]]) -> None:
    for spawn, node in spawns:
        if not atlas.regions.leads(node, main):
            plan.report("spawn point", spawn, "is walled in: no way leads from it to the others.")
