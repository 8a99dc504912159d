from benchmarking.servers import wait_for
from mot.service.service import Service
from tests.scenes import picture, write_video
from tests.service.conftest import write_site


def test_a_restart_begins_with_the_stored_profile(tmp_path):
    clip = write_video(tmp_path / "a.mp4", [picture({0: (320, 200 + abs(8 * index - 120))}) for index in range(30)])
    site = write_site(tmp_path, clip)
    with Service(site) as service:
        (camera,) = service.cameras.values()
        wait_for(lambda: camera.stages.profile.frozen and camera.latest and "people" in camera.health().view)
        found, frames = camera.stages.profile, camera.health().frames
        wait_for(lambda: camera.health().frames > frames + 1)
    with Service(site) as service:
        (camera,) = service.cameras.values()
        wait_for(lambda: camera.health().frames > 10)
        assert (camera.stages.calibration.count, camera.stages.profile.small) == (0, found.small)
