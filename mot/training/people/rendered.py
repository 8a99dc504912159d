"""Rendered scenes, from above, at a slant and from the side, among things that move and are nobody."""

import numpy as np
from numpy.random import Generator

from mot.core.records import Array
from mot.rendering.camera import Camera
from mot.rendering.people import Person
from mot.rendering.props import moving_thing
from mot.rendering.solids import FORWARD, placed, rotation
from mot.rendering.stage import Pose, Stage
from mot.rendering.stills import overhead_camera, random_poses
from mot.rendering.textures import Textures
from mot.training.people import example as ex
from mot.training.people.example import SIDE, Example
from mot.training.people.recording import recorded

_WALKING_SPEED, _STRIDE_RATE = 1.2, 5.4  # metres and radians a second, at a pace of 1
_RAINY_SHARE, _GLOSSY_SHARE, _OFF_SCALE_SHARE = 0.1, 0.15, 0.06


def rendered_scene(textures: Textures, above: bool, random: Generator) -> Example:
    camera, spacing = _overhead(random) if above else _distant(random)
    count = SIDE**2 / spacing**2 * random.choice((0.04, 0.1, 0.25, 0.7)) * random.uniform(0.5, 1.3)
    poses = random_poses(camera, int(np.clip(count, 1, 26)), textures, random)
    rainy = random.random() < _RAINY_SHARE
    for pose in poses:
        _equip(pose.person, rainy, len(textures.patterns), camera, random)
    stage, seconds = Stage(camera, textures, random, clutter=random.choice((0, 2, 6))), random.uniform(0.04, 0.22)
    stage.gloss = random.uniform(0.1, 0.5) * (random.random() < _GLOSSY_SHARE + 0.4 * rainy)
    fixed, movers = stage.props, []
    for spot in camera.on_plane(random.uniform(0, SIDE, (random.choice((0, 0, 1, 3)), 2)), 0.3):
        movers.append((moving_thing(random, len(textures.patterns), camera.height), spot, random.uniform(0, 7)))

    def props_at(moment: float) -> list[Array]:
        return [placed(thing, spot + _ahead(heading) * moment, heading) for thing, spot, heading in movers]

    stage.props = fixed + props_at(0)
    shot = stage.shoot(poses)
    stage.props = fixed + props_at(-seconds)
    earlier = stage.shoot([_stepped_back(pose, seconds, random) for pose in poses])
    stage.props = [prop for prop in fixed + props_at(-1) if random.random() < 0.65]
    empty = stage.shoot([pose for pose in poses if pose.pace < 0.3 and random.random() < 0.3])
    people = np.column_stack([shot.heads, shot.head_visibility, shot.bodies, shot.body_visibility])
    pictures = recorded(shot.image, earlier.image, empty.image, random.choice((0.5, 1.0)) if above else 0.5, random)
    return ex.example_of(pictures, people, ex.complete_maps(people_mask=shot.people_mask), above)


def _overhead(random: Generator) -> tuple[Camera, float]:
    """Returns a camera over a door, and the pixels that one person takes up in it."""
    head = random.choice((5, 65, 90)) if random.random() < _OFF_SCALE_SHARE else 20 * np.exp(random.normal(0, 0.33))
    return overhead_camera((SIDE, SIDE), head, random), 2.3 * head


def _distant(random: Generator) -> tuple[Camera, float]:
    """Returns a camera that sees people whole, from level to steeply down, and the pixels that one takes up in it."""
    distance, stature = np.exp(random.uniform(1.0, 2.8)), np.exp(random.uniform(np.log(40), np.log(180)))
    tilt = np.radians(random.uniform(15, 88))
    height = max(1.2 + distance * np.cos(tilt), 1.7)
    roll = random.normal(0, 0.05) if random.random() < 0.85 else random.uniform(0, 7)
    return Camera((SIDE, SIDE), height, tilt, max(stature * distance / 1.7, 150), roll), 0.45 * stature


def _equip(person: Person, rainy: bool, patterns: int, camera: Camera, random: Generator) -> None:
    if rainy and camera.height > 3.5 and random.random() < 0.7:
        person.open_umbrella(random, patterns)
    elif random.random() < 0.05:
        person.push_something(random, patterns)
    elif random.random() < 0.25:
        person.hold_something(random, patterns)


def _ahead(heading: float) -> Array:
    return (rotation(heading) @ FORWARD)[:2] * _WALKING_SPEED


def _stepped_back(pose: Pose, seconds: float, random: Generator) -> Pose:
    position = pose.position - _ahead(pose.heading) * pose.pace * seconds + random.normal(0, 0.004, 2)
    return pose._replace(position=position, phase=pose.phase - _STRIDE_RATE * pose.pace * seconds)
