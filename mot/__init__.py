"""Multi-object tracking that runs the detector on a few frames and follows each target in between.

for step in mot.track("door.mp4"):
    print(step.frame.time, step.tracks.ids)
"""

import lazy_loader

# The names are listed in __init__.pyi. Each is imported on first use, which keeps `import mot` instant.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
