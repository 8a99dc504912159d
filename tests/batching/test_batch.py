import contextlib
import csv
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys

import av
import psutil
import pytest

import mot
from benchmarking.servers import RAY_ENVIRONMENT, RayCluster, wait_for
from mot.batching.folder import OutputFolder
from mot.core.finding import find_files
from mot.errors import SourceError
from tests.scenes import ROOT, picture, write_video

SMALL = {"detector": {"size": 320, "view": "side"}, "source": {"rotate": 0}}


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    for number in range(12):
        write_video(folder / f"{number:02}.mp4", [picture({1: (100 + 20 * number + 6 * i, 300)}) for i in range(40)])
    (folder / "small.yaml").write_text(json.dumps(SMALL))
    return folder


@pytest.fixture(scope="module")
def reference(yolo, clips, tmp_path_factory):
    table = mot.batch(clips, tmp_path_factory.mktemp("reference"), SMALL, workers=1).read().to_arrow()
    assert len(table["source"].unique()) == 12
    return table


def statuses(folder):
    return {row["source"]: row for row in csv.DictReader((folder / "_status.csv").read_text().splitlines())}


@contextlib.contextmanager
def started(clips, output, *options, **environment):
    command = [sys.executable, "-m", "mot", "batch", clips, "--output-dir", output, "--config", clips / "small.yaml"]
    with subprocess.Popen([*command, *options], env=os.environ | RAY_ENVIRONMENT | environment) as process:
        try:
            wait_for(lambda: list(output.glob("*.parquet")) or process.poll() is not None, 300)
            yield process
        finally:
            process.kill()


def test_each_clip_has_its_own_output_and_status_and_only_what_changed_is_redone(yolo, clips, tmp_path, cli):
    source, output = tmp_path / "in", tmp_path / "out"
    for name in ("a", "b"):
        (source / name).mkdir(parents=True)
        shutil.copy(clips / "00.mp4", source / name / "x.mp4")
    whole = write_video(source / "cut.MKV", [picture({1: (100 + 6 * i, 300)}) for i in range(60)]).read_bytes()
    (source / "cut.MKV").write_bytes(whole[: len(whole) * 2 // 3])
    (source / "empty.mp4").touch()
    (source / "=noise.mp4").write_bytes(b"no video" * 99)
    code, _, said = cli("batch", source, "--output-dir", output, "--config", clips / "small.yaml")
    assert code == 1 and "2 ok (0 done before), 1 partial, 2 failed" in said
    assert [row["status"] for row in statuses(output).values()] == ["failed", "ok", "ok", "partial", "failed"]
    assert "empty" in statuses(output)["empty.mp4"]["reason"] and "'=noise.mp4" in statuses(output)
    assert list(mot.read(output).runs) == ["a/x.mp4", "b/x.mp4", "cut.MKV"] and (output / "a/x.mp4.parquet").exists()

    shutil.copy(clips / "01.mp4", source / "b" / "x.mp4")
    assert [o.skipped for o in mot.batch(source / "*" / "x.mp4", output, SMALL).outcomes] == [True, False]
    assert not mot.batch(source / "[a]" / "*", output, [SMALL, "fast"]).outcomes[0].skipped
    mot.batch([source / "a" / "x.mp4"], output, SMALL)
    assert "holds the tracks of" in mot.batch([source / "b" / "x.mp4"], output, SMALL).outcomes[0].reason


def test_a_dead_worker_costs_one_clip_and_a_killed_batch_resumes(clips, reference, tmp_path):
    with started(clips, tmp_path / "a", "--workers", "2") as process:
        next(p for p in psutil.Process(process.pid).children() if "LokyProcess" in " ".join(p.cmdline())).kill()
        assert process.wait(300) == 1
    assert [row["reason"] for row in statuses(tmp_path / "a").values() if row["status"] != "ok"] == [
        "its worker died with the code -9"
    ]
    with started(clips, tmp_path / "b") as process:
        workers = psutil.Process(process.pid).children()
    wait_for(lambda: all(not w.is_running() or w.status() == psutil.STATUS_ZOMBIE for w in workers))
    for folder in ("a", "b"):
        resumed = mot.batch(clips, tmp_path / folder, SMALL, workers=2)
        assert resumed.read().to_arrow() == reference and 0 < sum(o.skipped for o in resumed.outcomes) < 12


def test_ray_gives_the_same_tables_though_a_worker_and_then_a_node_die(clips, reference, tmp_path):
    def workers(node):
        found = []
        for process in node.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                found += [process] * ("NodeWorker" in " ".join(process.cmdline()))
        return found

    with (
        RayCluster(tmp_path) as cluster,
        started(clips, tmp_path / "out", "--engine", "ray", "--address", cluster.address) as process,
    ):
        head, other = cluster.nodes()
        wait_for(lambda: workers(head))[0].kill()
        wait_for(lambda: workers(other))
        for part in (*other.children(recursive=True), other):
            with contextlib.suppress(psutil.NoSuchProcess):
                part.kill()
        assert len(list((tmp_path / "out").glob("*.parquet"))) < 12
        assert process.wait(300) == 0
    assert mot.read(tmp_path / "out").to_arrow() == reference


def test_a_node_that_cannot_see_a_clip_is_sent_it_with_the_weights(yolo, clips, reference, tmp_path):
    from mot.batching.jobs import Job
    from mot.batching.node import NodeWorker

    settings = mot.load_settings(SMALL, {"detector": {"name": "/not/on/this/node.pt"}})
    node = NodeWorker(settings, 1)
    node.load({"detector": ("node.pt", yolo.read_bytes())})
    job = Job("00.mp4", tmp_path / "elsewhere.mp4", "")
    assert node.track(job, (1, 1), None, []) is None
    (tmp_path / "t.parquet").write_bytes(node.track(job, (1, 1), (clips / "00.mp4").read_bytes(), [])[1])
    table = mot.read(tmp_path / "t.parquet").to_arrow()
    assert table.num_rows and table == reference[: table.num_rows]


def test_folders_globs_and_lists(tmp_path):
    for name in ("a/x.mp4", "a/deep/y.MOV", "a/.hidden.mp4", "a/notes.txt", "b [1]/x.mp4"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()

    def names(inputs):
        return list(find_files(inputs, lambda path: path.suffix.lower() in (".mp4", ".mov"), "video"))

    assert names(tmp_path) == names(f"{tmp_path}/**/*") == ["a/deep/y.MOV", "a/x.mp4", "b [1]/x.mp4"]
    assert names([tmp_path / "a/x.mp4", tmp_path / "b [1]", tmp_path / "a/x.mp4"]) == ["a/x.mp4", "b [1]/x.mp4"]
    with pytest.raises(SourceError, match="holds no video file"):
        names(f"{tmp_path}/*.avi")


def test_the_guides_examples_run_as_a_plain_script(yolo, shop_clip, tmp_path):
    for name in ("a", "b"):
        (tmp_path / "recordings" / name).mkdir(parents=True)
        with av.open(shop_clip) as video:
            images = [frame.to_ndarray(format="bgr24") for frame in itertools.islice(video.decode(), 40, 130, 3)]
        write_video(tmp_path / "recordings" / name / "x.mp4", images)
    (tmp_path / "other-tracker.txt").write_text("1,1,80,200,40,100,0.9,-1,-1,-1\n")
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "analytics.md").read_text(), re.S)
    checks = "assert len(frame) and len(crossings) == 2 and ['pavement'] in map(list, people.zones)"
    (tmp_path / "job.py").write_text("\n".join([*examples, checks]))
    subprocess.run([sys.executable, "job.py"], cwd=tmp_path, check=True)


def test_a_second_batch_is_refused_and_the_tracks_of_a_deleted_clip_are_kept(yolo, clips, tmp_path, cli):
    for day, clip in (("mon", "00.mp4"), ("tue", "01.mp4")):
        (tmp_path / day).mkdir()
        shutil.copy(clips / clip, tmp_path / day / "cam.mp4")
    shutil.copy(clips / "02.mp4", tmp_path / "mon" / "other.rec")
    (tmp_path / "mon" / "notes.doc").write_text("no video")
    with OutputFolder(tmp_path / "out").claimed(), pytest.raises(mot.MotError, match="another batch"):
        mot.batch(tmp_path / "mon", tmp_path / "out", SMALL)
    said = cli("batch", tmp_path / "mon", "--output-dir", tmp_path / "out", "--config", clips / "small.yaml")[2]
    assert "2 ok" in said and "no video: notes.doc" in said
    before = (tmp_path / "out" / "cam.mp4.parquet").read_bytes()
    shutil.rmtree(tmp_path / "mon")
    assert "holds the tracks of" in mot.batch(tmp_path / "tue", tmp_path / "out", SMALL).outcomes[0].reason
    assert (tmp_path / "out" / "cam.mp4.parquet").read_bytes() == before


def test_a_private_ray_listens_on_loopback_only(clips, reference, tmp_path):
    environment = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "1"}  # as on any Linux
    with started(clips, tmp_path, "--engine", "ray", "--workers", "1", **environment) as process:
        addresses = set()
        for part in (parent := psutil.Process(process.pid), *parent.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                addresses |= {c.laddr.ip for c in part.net_connections() if c.status == psutil.CONN_LISTEN}
        process.send_signal(signal.SIGINT)
        process.wait(120)
    assert addresses and addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
