"""Things that are not people, many of them round enough to be taken for a head."""

import numpy as np
from numpy.random import Generator

from mot.core.records import Array
from mot.rendering.solids import FORWARD, RIGHT, UP, Material, Part, Solids, rotation
from mot.rendering.textures import random_colour


def random_material(random: Generator, textures: int) -> Material:
    pattern, gloss = (
        random.choice((0.08, 0.25, 0.7), p=(0.45, 0.37, 0.18)),
        random.choice((0, 0.02, 0.15), p=(0.6, 0.3, 0.1)),
    )
    scale = np.exp(random.uniform(4.2, 5.4))
    return Material(
        random_colour(random), int(random.integers(textures)), pattern, random.uniform(0.1, 0.7), gloss, scale
    )


def pushed_thing(random: Generator, textures: int) -> Array:
    """A pram or a trolley, in front of someone at the origin."""
    solids, frame, cover = Solids(), random_material(random, textures), random_material(random, textures)
    solids.capsule(np.array([-0.24, 0.45, 1]), np.array([0.24, 0.45, 1]), [0.018] * 3, frame, UP)
    for x in (-0.25, 0.25):
        solids.capsule(np.array([x, 0.45, 1]), np.array([x, 1.15, 0.2]), [0.014] * 3, frame)
        for y in (0.6, 1.15):
            solids.ellipsoid((x, y, 0.1), (0.025, 0.1, 0.1), Material(np.full(3, 0.02)))
    if random.random() < 0.5:
        solids.capsule(np.array([0, 0.8, 0.6]), np.array([0, 1.1, 0.55]), (0.21, 0.13, 0.18), cover)
        solids.ellipsoid((0, 0.7, 0.78), (0.23, 0.2, 0.2), frame)
    else:
        solids.box((0, 0.92, 0.62), (0.25, 0.38, 0.16), cover._replace(pattern=0.8))
        for _ in range(random.integers(6)):
            place = random.uniform((-0.15, 0.65, 0.8), (0.15, 1.2, 0.85))
            solids.ellipsoid(place, random.uniform(0.05, 0.14, 3), random_material(random, textures))
    return solids.array()


def umbrella(random: Generator, textures: int, height: float) -> Array:
    """Eight panels over someone at the origin. From above it is most of what shows of them, so it is part of them."""
    solids, radius = Solids(Part.BODY), random.uniform(0.42, 0.58)
    colour = np.exp(random.uniform(-2.5, 0, 3)) if random.random() < 0.55 else random_colour(random)
    cloth = random_material(random, textures)._replace(colour=colour, folds=random.uniform(0, 0.1))
    top = np.append(random.normal((0, 0.1), 0.08), height + 0.15)
    lean = rotation(random.uniform(0, 7), abs(random.normal(0, 0.2)))
    solids.ellipsoid(top - 0.1 * lean[:, 2], (0.62 * radius, 0.62 * radius, 0.11), cloth, lean[:, 2], lean[:, 0])
    for panel in range(8):
        right, outward, normal = (lean @ rotation(panel * np.pi / 4, 0.45)).T
        shaded = cloth._replace(colour=colour * random.uniform(0.8, 1.1))
        solids.box(
            top + 0.68 * radius * outward + 0.04 * normal, (0.37 * radius, 0.33 * radius, 0.004), shaded, normal, right
        )
    return solids.array()


def moving_thing(random: Generator, textures: int, ceiling: float) -> Array:
    """Something that goes along y by itself: a dog, some birds, a sliding door, a pram or a trolley."""
    solids, material = Solids(), random_material(random, textures)
    match random.integers(5):
        case 0:
            size = random.uniform(0.3, 0.75)
            back = size * 0.8 * UP
            solids.capsule(back - size * 0.45 * FORWARD, back + size * 0.45 * FORWARD, [size * 0.2] * 3, material)
            solids.ellipsoid(back + size * (0.8 * FORWARD + 0.2 * UP), size * np.array([0.14, 0.24, 0.15]), material)
            solids.capsule(back - size * 0.6 * FORWARD, back + size * (0.2 * UP - FORWARD), [size * 0.04] * 3, material)
            for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
                paw = size * np.array([0.12 * x, 0.45 * y, 0])
                solids.capsule(paw + random.normal(0, 0.1 * size) * FORWARD, paw + back, [size * 0.06] * 3, material)
        case 2:
            for place in random.normal((0, 0, 0.12), (0.6, 0.6, 0), (random.integers(1, 7), 3)):
                solids.ellipsoid(place, (0.06, 0.14, 0.07), material)
                solids.ellipsoid(place + (0, 0.11, 0.1), [0.03] * 3, material)
        case 1 | 3:
            half = min(1.05, ceiling / 2 - 0.2)
            solids.box((0, 0, half), (0.025, random.choice((0.04, 0.45)), half), material)
            solids.box((0, 0.45, 2 * half), (0.03, 0.45, 0.04), material)
        case _:
            return pushed_thing(random, textures)
    return solids.array()


def random_prop(random: Generator, textures: int, tallest: float) -> Array:
    """Something that stands at the origin: a wall, a shelf, rails, a chair, a bin, a plant, luggage or a pram."""
    solids, material = Solids(), random_material(random, textures)
    height = min(random.uniform(0.3, 2.2), tallest)
    match random.integers(8):
        case 0:
            solids.box((0, 0, height / 2), (random.uniform(0.3, 2), 0.04, height / 2), material)
        case 1:
            half = random.uniform(0.15, 0.6, 2)
            solids.box((0, 0, height / 3), (*half, height / 3), material)
            for _ in range(random.integers(8)):
                add = solids.box if random.random() < 0.6 else solids.ellipsoid
                add(
                    (*random.uniform(-half, half), height * 0.7),
                    random.uniform(0.03, 0.14, 3),
                    random_material(random, textures),
                )
        case 2 | 3:
            corner, thickness = np.zeros(3), [random.uniform(0.012, 0.035)] * 3
            for step in (height * UP, *random.normal(0, (0.5, 0.5, 0.15), (random.integers(4), 3))):
                solids.capsule(corner, corner + step, thickness, material._replace(pattern=0.05, folds=0, gloss=0.3))
                corner = corner + step
        case 4:
            solids.ellipsoid(0.45 * UP, (0.21, 0.21, 0.04), material)
            solids.ellipsoid(0.72 * UP - 0.2 * FORWARD, (0.21, 0.03, 0.17), material)
            for foot in (RIGHT, -RIGHT, FORWARD, -FORWARD):
                solids.capsule(0.25 * foot, 0.15 * foot + 0.43 * UP, [0.014] * 3, material)
        case 5:
            radius = random.uniform(0.07, 0.25)
            solids.capsule(
                0.1 * UP, random.uniform(0.11, 0.9) * UP, (radius, radius, random.uniform(0.02, radius)), material
            )
        case 6:
            for _ in range(random.integers(1, 9)):
                solids.ellipsoid(random.normal((0, 0, 0.3), 0.13), random.uniform(0.05, 0.22, 3), material)
        case _:
            return pushed_thing(random, textures)
    return solids.array()
