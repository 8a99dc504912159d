"""The appearance side of one tracker: embedding detections, comparing them with the tracks, and updating those."""

import numpy as np

from mot.appearance import Embedder
from mot.appearance.similarity import Similarity, moving_average, unit_vectors
from mot.config.settings import Settings
from mot.core.geometry import occlusion
from mot.core.records import Array, Detections, Frame
from mot.scene.lighting import Lighting
from mot.tracking.track_set import TrackSet


class Reidentification:
    def __init__(self, settings: Settings, embedder: Embedder | None) -> None:
        self.embedder, self.similarity, self._lighting = embedder, Similarity(), Lighting()
        self._settings, self._confident_score = settings.embedder, settings.tracker.confident_score

    def embed(self, frame: Frame, found: Detections, tracks: TrackSet, in_doubt: Array | bool) -> Array:
        """Returns a unit vector for each confident detection whose match is in doubt, and zeros for the rest."""
        wanted = (found.scores >= self._confident_score) & in_doubt
        if self.embedder is None or not wanted.any() or frame.image is None:
            return np.zeros((len(found), tracks.embeddings.shape[1]), np.float32)
        if self._lighting.changed(frame.image):
            tracks.stale[:], self.similarity = True, Similarity()
        vectors = unit_vectors(np.asarray(self.embedder.embed(frame.image, found.boxes[wanted])))
        if tracks.embeddings.shape[1] != vectors.shape[1]:  # the first answer tells the vectors' length
            tracks.embeddings = np.zeros((len(tracks), vectors.shape[1]), np.float32)
        embeddings = np.zeros((len(found), vectors.shape[1]), np.float32)
        embeddings[wanted] = vectors
        self.similarity.observe(vectors)
        return embeddings

    def compare(self, tracks: TrackSet, embeddings: Array) -> Array:
        """The similarity of each pair. A stale embedding may recognise its target, but makes nobody a stranger."""
        similarity = self.similarity.between(tracks.embeddings, embeddings)
        similarity[tracks.stale[:, None] & (similarity < self._settings.same)] = np.nan
        return similarity

    def update(
        self, tracks: TrackSet, track_rows: Array, detection_rows: Array, found: Detections, embeddings: Array
    ) -> None:
        """Each matched track learns from its detection, if that is confident and nobody stands in front of it."""
        if self.embedder is None:
            return
        unoccluded = found.scores >= self._confident_score
        unoccluded[unoccluded] = occlusion(found.boxes[unoccluded]) <= self._settings.max_cover
        unoccluded &= embeddings.any(axis=1)
        rows, seen = track_rows[unoccluded[detection_rows]], embeddings[detection_rows[unoccluded[detection_rows]]]
        momentum = np.minimum(self._settings.memory, 1 - 1 / tracks.hits[rows, None])  # a plain mean at first
        momentum[tracks.stale[rows]], tracks.stale[rows] = 0, False
        tracks.embeddings[rows] = moving_average(tracks.embeddings[rows], seen, momentum)

    def forget(self, tracks: TrackSet) -> None:
        tracks.embeddings, self.similarity = tracks.embeddings[:, :0], Similarity()
