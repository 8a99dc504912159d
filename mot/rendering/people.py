"""One person: a random build, outfit and posture, as solids at any phase of a stride. They face along y."""

import numpy as np
from numpy.random import Generator

from mot.core.records import Array
from mot.rendering.props import pushed_thing, random_material, umbrella
from mot.rendering.solids import FORWARD, RIGHT, UP, Material, Part, Solids, rotation
from mot.rendering.textures import random_colour

HEAD_RADIUS = 0.105
STRIDE_METRES = 1.4
_SKIN, _BROWN_HAIR = np.array([0.5, 0.66, 1.0]), np.array([0.42, 0.64, 1.0])
_HEADWEAR = {
    "short": 0.42,
    "long": 0.16,
    "tied": 0.1,
    "balding": 0.07,
    "bald": 0.04,
    "cap": 0.08,
    "beanie": 0.05,
    "hat": 0.03,
    "hood": 0.05,
}
_LOADS = {"none": 0.52, "backpack": 0.2, "bag": 0.14, "shoulder bag": 0.09, "pushed": 0.05}


class Person:
    def __init__(self, random: Generator, textures: int) -> None:
        child = random.random() < 0.08
        self.scale = random.uniform(0.55, 0.8) if child else random.normal(0.98, 0.05)
        self._girth, self._bulk = random.uniform(0.88, 1.2), random.uniform(1, 1.35)
        self._lean, self._swing = abs(random.normal(0.04, 0.13)), random.uniform(0.15, 0.55)
        self._head_turn = rotation(random.normal(0, 0.45), random.normal(0.2, 0.3), random.normal(0, 0.1))
        self._twist = random.normal(0, 0.15)
        self._skin = Material(_SKIN ** random.uniform(0.7, 1.5) * np.exp(random.uniform(-2.3, -0.3)), gloss=0.05)
        self._top, self._trousers, self._shoes, self._bag, self._hat = (
            random_material(random, textures) for _ in range(5)
        )
        if random.random() < 0.55:
            self._trousers = self._trousers._replace(colour=np.exp(random.uniform(-4.5, -2)) * np.array([1.6, 1, 0.7]))
        self._sleeves = self._top if random.random() < 0.88 else self._bag
        self._forearms = self._skin if random.random() < 0.3 else self._sleeves
        self._shins = self._skin if random.random() < 0.12 else self._trousers
        self._shirt = self._hat if random.random() < 0.3 else None
        self._collar = (None, None, None, self._top, self._top, self._hat)[random.integers(6)]
        self._coat_length = random.choice((0.0, 0.0, 0.12, 0.35))
        # The forward angles of each upper arm and forearm, and how far the arm is held out.
        self._arms = [
            (random.normal(0.1, 0.3), random.uniform(0.9, 2.2), random.normal(0.2, 0.25))
            if random.random() < 0.35
            else None
            for _ in range(2)
        ]
        self._load = random.choice(list(_LOADS), p=list(_LOADS.values()))
        self._pushed = pushed_thing(random, textures) if self._load == "pushed" and not child else None
        self._umbrella: Array | None = None
        self._held: tuple[Array, Material] | None = None
        self._head = self._make_head(random, textures)
        self._head["centre"] *= (size := self.scale**0.3 * random.uniform(0.94, 1.08))
        self._head["radii"] *= size
        self.head_radius = HEAD_RADIUS * size

    def push_something(self, random: Generator, textures: int) -> None:
        self._pushed = pushed_thing(random, textures)

    def hold_something(self, random: Generator, textures: int) -> None:
        """A purse, a cup or a parcel, which from above may look like a head."""
        material = self._skin if random.random() < 0.3 else random_material(random, textures)
        self._held = random.uniform(0.04, 0.13, 3), material
        self._arms[1] = random.normal(0.6, 0.4), random.uniform(1, 2), random.normal(0.2, 0.3)

    def open_umbrella(self, random: Generator, textures: int) -> None:
        self._umbrella = umbrella(random, textures, 1.85 * self.scale)

    def posed(self, phase: float, pace: float) -> tuple[Array, Array]:
        """The solids, and the head's centre. `phase` is in radians, and `pace` is 0 standing and about 1 walking."""
        solids, swing = Solids(Part.BODY), np.sin(phase) * pace
        trunk = rotation(self._twist + 0.12 * swing, self._lean, 0.03 * np.cos(phase) * pace)
        hips = np.array([0, 0, 0.93 - 0.03 * abs(swing)])
        for sign in (-1, 1):
            self._add_leg(solids, hips + sign * 0.09 * self._girth * RIGHT, sign * swing, sign * np.cos(phase) * pace)
        self._add_trunk(solids, hips, trunk, swing)
        body = solids.array()
        for name in ("centre", "radii", "reach"):
            body[name] *= self.scale
        head, turn = self._head.copy(), (trunk @ self._head_turn).T
        centre = (hips + trunk @ (0, 0.015, 0.57)) * self.scale + 0.115 * turn[2] + 0.01 * turn[1]
        head["centre"], head["axis"], head["side"] = (
            head["centre"] @ turn + centre,
            head["axis"] @ turn,
            head["side"] @ turn,
        )
        return np.concatenate(
            [body, head, *(each for each in (self._pushed, self._umbrella) if each is not None)]
        ), centre

    def _add_leg(self, solids: Solids, hip: Array, swing: float, lift: float) -> None:
        thigh, shin = 0.42 * swing + 0.15 * max(lift, 0), 0.42 * swing - 0.1 - 0.6 * max(lift, 0)
        knee = hip + 0.44 * np.array([0, np.sin(thigh), -np.cos(thigh)])
        ankle = knee + 0.42 * np.array([0, np.sin(shin), -np.cos(shin)])
        solids.capsule(hip, knee, [0.082 * self._girth] * 3, self._trousers)
        solids.capsule(knee, ankle + 0.05 * UP, [0.06 * self._girth] * 3, self._shins)
        solids.ellipsoid(ankle + (0, 0.055, -0.02), (0.052, 0.14, 0.05), self._shoes)

    def _add_trunk(self, solids: Solids, hips: Array, turn: Array, swing: float) -> None:
        right, forward, up = turn.T
        wide, deep = 0.175 * self._girth * self._bulk**0.5, 0.11 * self._girth * self._bulk
        solids.capsule(hips + (0.03 - self._coat_length) * up, hips + 0.43 * up, (wide, deep, 0.12), self._top, right)
        chest = hips + 0.455 * up
        solids.ellipsoid(chest, (wide + 0.055, deep * 0.85, 0.09), self._top, up, right)
        solids.capsule(chest + 0.06 * up, chest + 0.15 * up + 0.02 * forward, [0.052] * 3, self._skin, right)
        if self._shirt:
            solids.ellipsoid(hips + 0.33 * up + (deep - 0.035) * forward, (0.06, 0.05, 0.24), self._shirt, up, right)
        if self._collar:  # a scarf, or a hood that is down
            solids.ellipsoid(chest + 0.07 * up - 0.045 * forward, (0.115, 0.12, 0.06), self._collar, up, right)
        for sign, held in zip((-1, 1), self._arms, strict=True):
            upper, lower, out = held or (-sign * swing * self._swing, 0.25 - sign * swing * self._swing * 1.5, 0.12)
            upper, lower = (0.5, 1.3) if self._pushed is not None else (upper, lower)
            shoulder = chest + sign * (wide + 0.015) * right - 0.025 * up
            elbow = shoulder + 0.29 * (turn @ (sign * out, np.sin(upper), -np.cos(upper)))
            wrist = elbow + 0.26 * (turn @ (-sign * 0.3 * np.sin(lower), np.sin(lower), -np.cos(lower)))
            solids.capsule(shoulder, elbow, [0.05 * self._bulk] * 3, self._sleeves, right)
            solids.capsule(
                elbow, wrist, [0.04 * (1 if self._forearms is self._skin else self._bulk)] * 3, self._forearms
            )
            solids.capsule(wrist, wrist + 0.3 * (wrist - elbow), (0.028, 0.04, 0.035), self._skin)
        if self._held:
            solids.ellipsoid(wrist + 0.3 * (wrist - elbow), *self._held)
        if self._load == "backpack":
            solids.capsule(
                chest - 0.3 * up - (deep + 0.07) * forward,
                chest - 0.1 * up - (deep + 0.05) * forward,
                (0.15, 0.1, 0.1),
                self._bag,
                right,
            )
            for sign in (-1, 1):
                solids.ellipsoid(
                    chest + sign * 0.11 * right - 0.06 * up, (0.028, deep + 0.02, 0.158), self._bag, up, right
                )
        elif self._load == "bag":
            solids.ellipsoid(wrist - 0.25 * UP + 0.04 * RIGHT, (0.09, 0.17, 0.19), self._bag)
        elif self._load == "shoulder bag":
            solids.box(hips + 0.08 * up - (wide + 0.08) * right, (0.05, 0.15, 0.12), self._bag, up, right)

    def _make_head(self, random: Generator, textures: int) -> Array:
        """Around its own centre. The hair is a second ellipsoid, and the hairline is where the two meet."""
        solids, kind = Solids(Part.HEAD), random.choice(list(_HEADWEAR), p=list(_HEADWEAR.values()))
        shade = random.choice(4, p=(0.55, 0.23, 0.12, 0.1))  # black, brown, fair or grey
        level = np.exp(random.uniform(*((-5.2, -3.6), (-3.6, -2.3), (-2.0, -0.6), (-2.4, -0.4))[shade]))
        colour = level * _BROWN_HAIR ** random.uniform(*((0, 0.6), (0.4, 1.4), (0.5, 1.4), (0, 0.25))[shade])
        colour = random_colour(random) if random.random() < 0.02 else colour
        strands = (
            random.uniform(0.1, 0.45),
            random.uniform(0.05, 0.4),
            random.uniform(0, 0.05),
            random.uniform(150, 500),
        )
        hair, dark = Material(colour, int(random.integers(textures)), *strands), Material(np.full(3, 0.02))
        solids.ellipsoid((0, 0, 0), (0.076, 0.097, 0.115), self._skin)
        solids.ellipsoid((0, 0.098, -0.02), (0.016, 0.022, 0.028), self._skin)
        for sign in (-1, 1):
            solids.ellipsoid((sign * 0.078, 0, -0.012), (0.012, 0.018, 0.03), self._skin)
            solids.ellipsoid((sign * 0.032, 0.081, 0.014), (0.022, 0.01, random.uniform(0.006, 0.014)), dark)
        if random.random() < 0.12:  # a beard or a face mask
            solids.ellipsoid((0, 0.045, -0.06), (0.06, 0.06, 0.055), hair if random.random() < 0.6 else self._hat)
        volume = random.uniform(0, 0.014) + 0.008 * (kind == "long")
        if kind == "balding":
            solids.ellipsoid((0, -0.018, 0.012), (0.083, 0.092, random.uniform(0.075, 0.1)), hair)
        elif kind != "bald":
            solids.ellipsoid((0, -random.uniform(0.008, 0.024), 0.028), np.array([0.081, 0.098, 0.096]) + volume, hair)
            for _ in range(random.integers(4) * (kind in ("short", "long"))):
                solids.ellipsoid(random.normal((0, 0, 0.065), (0.022, 0.03, 0.006)), (0.05, 0.055, 0.055), hair)
        if kind == "long":
            solids.capsule(
                -0.035 * FORWARD, np.array([0, -0.075, -random.uniform(0.05, 0.25)]), (0.098, 0.07, 0.08), hair
            )
        elif kind == "tied":
            end = np.array([random.normal(0, 0.02), -0.15, 0.04 - random.choice((0.01, 0.12, 0.22))])
            solids.capsule(np.array([0, -0.115, 0.05]), end, [random.uniform(0.025, 0.045)] * 3, hair)
        elif kind == "hood":
            solids.ellipsoid((0, -0.035, 0.005), (0.112, 0.125, 0.145), self._top)
        elif kind in ("cap", "beanie", "hat"):
            solids.ellipsoid((0, -0.008, 0.055), np.array([0.089, 0.108, 0.085]) + volume, self._hat)
            brim = {"cap": ((0, 0.11, 0.045), (0.078, 0.085, 0.012)), "hat": ((0, 0, 0.04), (0.145, 0.16, 0.014))}
            if kind in brim:
                solids.ellipsoid(*brim[kind], self._hat)
        return solids.array()
