"""Running totals."""

from dataclasses import dataclass


@dataclass
class Tally:
    """Occupancy never goes below 0. Each exit from an empty place adds to `corrections` instead."""

    entered: int = 0
    left: int = 0
    corrections: int = 0

    @property
    def occupancy(self) -> int:
        return self.entered - self.left + self.corrections

    def add(self, inward: bool) -> None:
        if inward:
            self.entered += 1
        else:
            self.corrections += self.occupancy == 0
            self.left += 1
