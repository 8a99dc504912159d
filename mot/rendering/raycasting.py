"""Casting a ray through each pixel, and shading the solid that it meets. numba compiles the loops."""

from typing import Any, NamedTuple

import numba
import numpy as np

from mot.core.records import Array
from mot.rendering.camera import Camera


class Light(NamedTuple):
    direction: Array  # toward the lamp
    ambient: float
    strength: float


class Hits(NamedTuple):
    colour: Array  # linear BGR
    depth: Array  # metres; infinite where no solid was met
    solid: Array  # its index, or -1


def cast(solids: Array, camera: Camera, rays: Array, light: Light, textures: Array) -> Hits:
    """`rays` has a direction for each pixel. `textures` are square BGR patterns around 0."""
    axis = solids["axis"]
    front = np.cross(axis, solids["side"] + 1e-3)
    front /= np.linalg.norm(front, axis=1, keepdims=True)
    to_local = np.stack([np.cross(front, axis), front, axis], axis=1) / solids["radii"][..., None]
    eyes = np.einsum("nij,nj->ni", to_local, camera.position - solids["centre"])
    depth, index = np.full(rays.shape[:2], np.inf, np.float32), np.full(rays.shape[:2], -1, np.int32)
    colour = np.zeros(rays.shape, np.float32)
    _find_nearest(solids, to_local, eyes, _pixel_bounds(solids, camera), rays, depth, index)
    _shade(solids, to_local, eyes, rays, depth, index, *light, textures, colour)
    return Hits(colour, depth, index)


def outlines_of(solids: Array, camera: Camera, margin: float = 1.0) -> Array:
    """A box in the picture around each solid."""
    radii = np.where(solids["is_box"], np.linalg.norm(solids["radii"], axis=1), solids["radii"].max(axis=1)) * margin
    half = solids["axis"] * solids["reach"][:, None]
    start, end = (camera.outlines(solids["centre"] + sign * half, radii) for sign in (-1, 1))
    return np.hstack([np.minimum(start, end)[:, :2], np.maximum(start, end)[:, 2:]])


def _pixel_bounds(solids: Array, camera: Camera) -> Array:
    bounds = outlines_of(solids, camera, 1.25) + (-2, -2, 3, 3)
    bounds[np.maximum(solids["reach"], solids["radii"].max(axis=1)) > 0.4] = 0, 0, *camera.size  # the lens bends these
    return bounds.clip(0, camera.size * 2).astype(np.int32)


@numba.njit(fastmath=True, inline="always")
def _turned(matrix: Any, vector: Any) -> tuple[float, float, float]:
    x, y, z = vector[0], vector[1], vector[2]
    return (
        matrix[0, 0] * x + matrix[0, 1] * y + matrix[0, 2] * z,
        matrix[1, 0] * x + matrix[1, 1] * y + matrix[1, 2] * z,
        matrix[2, 0] * x + matrix[2, 1] * y + matrix[2, 2] * z,
    )


@numba.njit(fastmath=True, inline="always")
def _distance_to_capsule(eye: Any, ray: Any, reach: float) -> float:
    """The capsule has the radius 1 and lies along z. A miss is negative."""
    a, b = ray[0] ** 2 + ray[1] ** 2 + 1e-12, eye[0] * ray[0] + eye[1] * ray[1]
    c = eye[0] ** 2 + eye[1] ** 2 - 1
    if b * b < a * c:
        return -1.0
    distance = (-b - (b * b - a * c) ** 0.5) / a
    along = eye[2] + distance * ray[2]
    if abs(along) <= reach:
        return distance
    z = eye[2] - (reach if along > 0 else -reach)
    a, b, c = a + ray[2] ** 2, b + z * ray[2], c + z * z
    return (-b - (b * b - a * c) ** 0.5) / a if b * b > a * c else -1.0


@numba.njit(fastmath=True, inline="always")
def _distance_to_cube(eye: Any, ray: Any) -> float:
    near, far = -1e9, 1e9
    for k in range(3):
        inverse = 1 / (ray[k] if abs(ray[k]) > 1e-9 else 1e-9)
        near, far = max(near, -eye[k] * inverse - abs(inverse)), min(far, -eye[k] * inverse + abs(inverse))
    return near if near < far else -1.0


@numba.njit(nogil=True, error_model="numpy")
def _find_nearest(solids: Any, to_local: Any, eyes: Any, bounds: Any, rays: Any, depth: Any, index: Any) -> None:
    for n in range(len(solids)):
        is_box, reach = solids[n].is_box, solids[n].reach / solids[n].radii[2]
        matrix, eye = to_local[n], (eyes[n, 0], eyes[n, 1], eyes[n, 2])
        for y in range(bounds[n, 1], bounds[n, 3]):
            for x in range(bounds[n, 0], bounds[n, 2]):
                ray = _turned(matrix, (rays[y, x, 0], rays[y, x, 1], rays[y, x, 2]))
                distance = _distance_to_cube(eye, ray) if is_box else _distance_to_capsule(eye, ray, reach)
                if 0.05 < distance < depth[y, x]:
                    depth[y, x], index[y, x] = distance, n


@numba.njit(fastmath=True, inline="always")
def _unit(x: float, y: float, z: float) -> tuple[float, float, float]:
    length = (x * x + y * y + z * z) ** 0.5 + 1e-9
    return x / length, y / length, z / length


@numba.njit(fastmath=True, inline="always")
def _mirrored(texel: float, side: int) -> int:
    return min(abs(int(texel + 20 * side) % (2 * side) - side), side - 1)


@numba.njit(nogil=True, error_model="numpy")
def _shade(
    solids: Any,
    to_local: Any,
    eyes: Any,
    rays: Any,
    depth: Any,
    index: Any,
    lamp: Any,
    ambient: float,
    strength: float,
    textures: Any,
    colour: Any,
) -> None:
    """Wrapped Lambert and Blinn-Phong shading, with a texture as both pattern and bump map."""
    side = textures.shape[1]
    for y in range(depth.shape[0]):
        for x in range(depth.shape[1]):
            n = index[y, x]
            if n < 0:
                continue
            solid, view = solids[n], (rays[y, x, 0], rays[y, x, 1], rays[y, x, 2])
            ray, distance = _turned(to_local[n], view), depth[y, x]
            px, py, pz = eyes[n, 0] + distance * ray[0], eyes[n, 1] + distance * ray[1], eyes[n, 2] + distance * ray[2]
            reach = solid.reach / solid.radii[2]
            local = (px**15, py**15, pz**15) if solid.is_box else (px, py, pz - min(max(pz, -reach), reach))
            turned = _turned(to_local[n].T, local)
            nx, ny, nz = _unit(turned[0], turned[1], turned[2])
            u = (px * solid.radii[0] + 0.3 * pz * solid.radii[2]) * solid.texels_per_metre + side / 2
            v = (py * solid.radii[1] + 0.9 * pz * solid.radii[2]) * solid.texels_per_metre + side / 2
            column, row = _mirrored(u, side), _mirrored(v, side)
            bump = (solid.texture + 1) % len(textures)
            nx += solid.folds * textures[bump, row, column, 1]
            ny += solid.folds * textures[bump, column, row, 1]
            nx, ny, nz = _unit(nx, ny, nz)
            diffuse = max(0.0, (nx * lamp[0] + ny * lamp[1] + nz * lamp[2] + 0.3) / 1.3)
            lit = ambient * (0.7 + 0.3 * nz) + strength * diffuse
            hx, hy, hz = _unit(lamp[0] - view[0], lamp[1] - view[1], lamp[2] - view[2])
            shine = solid.gloss * strength * max(0.0, nx * hx + ny * hy + nz * hz) ** 10
            for k in range(3):
                tint = max(0.05, 1 + solid.pattern * textures[solid.texture, row, column, k])
                colour[y, x, k] = (solid.colour[k] * lit + shine) * tint
