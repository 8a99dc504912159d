"""Noticing that an H.264 stream has lost a whole frame, which FFmpeg conceals without a word.

Each slice's `frame_num` is that of the last reference frame, or one more (ITU-T H.264, 7.4.3).
"""

from collections.abc import Iterator
from contextlib import suppress

_SLICE, _KEY_SLICE, _PARAMETERS = 1, 5, 7
_HIGH_PROFILES = (100, 110, 122, 244, 44, 83, 86, 118, 128, 138, 139, 134, 135)
_REFERENCED = 0x60  # the bits of `nal_ref_idc`
_START = b"\0\0\1"
_HEADER_BYTES = 48


class _Bits:
    def __init__(self, unit: bytes) -> None:
        payload = unit[1:].replace(b"\0\0\3", b"\0\0")
        self._value, self._left = int.from_bytes(payload), 8 * len(payload)

    def fixed(self, count: int) -> int:
        """Raises `ValueError` past the end."""
        self._left -= count
        value, self._value = self._value >> self._left, self._value & ((1 << self._left) - 1)
        return value

    def golomb(self) -> int:
        return self.fixed(2 * (self._left - self._value.bit_length()) + 1) - 1


class FrameNumbers:
    """`setup` is the codec's extradata."""

    def __init__(self, setup: bytes) -> None:
        self._length_bytes = (setup[4] & 3) + 1 if setup[:1] == b"\1" and len(setup) > 8 else 0  # as in MP4
        self._width = 0  # of `frame_num`, in bits; 0 where gaps are allowed, or the header is not understood
        self._last: int | None = None
        units = [setup[8 : 8 + _HEADER_BYTES]] if self._length_bytes else self._units(setup)
        for unit in units:
            with suppress(ValueError):
                self._take(unit)

    def follows_a_gap(self, packet: bytes) -> bool:
        for unit in self._units(packet):
            with suppress(ValueError):
                if (gap := self._take(unit)) is not None:
                    return gap
        return False

    def unreferenced(self, packet: bytes) -> bool:
        """Returns whether no other frame depends on that one, or on anything else in its packet."""
        kinds = [(unit[0] & 31, unit[0] & _REFERENCED) for unit in self._units(packet) if unit]
        return any(kind == _SLICE for kind, _ in kinds) and not any(referenced for _, referenced in kinds)

    def _units(self, packet: bytes) -> Iterator[bytes]:
        """The beginning of each NAL unit."""
        at = 0
        while self._length_bytes and at < len(packet):
            begins = at + self._length_bytes
            yield packet[begins : begins + _HEADER_BYTES]
            at = begins + int.from_bytes(packet[at:begins])
        while not self._length_bytes and (at := packet.find(_START, at) + len(_START)) >= len(_START):
            yield packet[at : at + _HEADER_BYTES]

    def _take(self, unit: bytes) -> bool | None:
        """Returns None unless it is a slice."""
        kind, bits = int.from_bytes(unit[:1]) & 31, _Bits(unit)
        if kind == _PARAMETERS:
            self._width = 0
            self._width = _frame_number_width(bits)
        if kind not in (_SLICE, _KEY_SLICE) or not self._width:
            return None
        for _ in ("first macroblock", "slice type", "picture parameters"):
            bits.golomb()
        number, last = bits.fixed(self._width), self._last
        gap = kind == _SLICE and last is not None and (number - last) % 2**self._width > 1
        if unit[0] & _REFERENCED:
            self._last = number
        return gap


def _frame_number_width(bits: _Bits) -> int:
    profile, _, _ = bits.fixed(8), bits.fixed(16), bits.golomb()
    if profile in _HIGH_PROFILES:
        separate_planes = bits.golomb() == 3 and bits.fixed(1)
        _, _, _, own_scaling = bits.golomb(), bits.golomb(), bits.fixed(1), bits.fixed(1)
        if separate_planes or own_scaling:
            return 0
    width, order_type = bits.golomb() + 4, bits.golomb()
    if order_type == 0:
        bits.golomb()
    _, gaps_allowed = bits.golomb(), bits.fixed(1)
    return 0 if order_type == 1 or gaps_allowed or width > 16 else width
