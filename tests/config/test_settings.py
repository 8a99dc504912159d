import re

import pytest

import mot
from mot.config.loading import preset_names
from mot.config.sections import setting_paths
from mot.config.settings import Settings
from mot.errors import SettingsError
from mot.service.site import SiteFile
from tests.scenes import ROOT


def from_text(tmp_path, text, encoding="utf-8"):
    (tmp_path / "a.yaml").write_text(text, encoding)
    return mot.load_settings(tmp_path / "a.yaml")


def test_later_layers_win_key_by_key():
    settings = mot.load_settings([{"detector": {"size": 320, "every": 2}}, {"detector": {"every": 7}}], None)
    assert (settings.detector.size, settings.detector.every) == (320, 7)


@pytest.mark.parametrize("name", preset_names())
def test_each_preset_changes_something(name):
    assert mot.load_settings(name.upper()).model_dump() != Settings().model_dump()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_as_people_type_them(tmp_path, encoding):
    settings = from_text(
        tmp_path, "Detector:\r\n  Min-Score: '0.2'\r\n  classes: car\r\n\r\nfollower: none\r\nmotion:", encoding
    )
    assert (settings.detector.min_score, settings.detector.classes, settings.follower.name) == (0.2, ("car",), "none")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("detecter: {}", "unknown key 'detecter'; did you mean 'detector'"),
        ("detector: {evry: 3}", "detector: unknown key 'evry'; did you mean 'every'"),
        ("detect_every: 3", "did you mean 'detector.every'"),
        ("lost_seconds: 3", "did you mean 'tracker.lost_seconds'"),
        ("detector: {every: 0}", "detector.every: .* greater than or equal to 1"),
        ("motion: {acceleration: .nan}", "motion.acceleration"),
        ("detector: {}\ndetector: {}", "line 2: 'detector' is given twice"),
        ("- a list", "expected keys and values"),
        ("version: 2", "version"),
        ("a: [1\nb: 2", "line 2"),
        ("[" * 1000, "nested deeper than 20"),
        pytest.param("#" * 2**21, "limit of 1 MiB", id="large"),
    ],
)
def test_mistakes_are_named(tmp_path, text, message):
    with pytest.raises(SettingsError, match=message):
        from_text(tmp_path, text)


def test_an_unknown_preset_lists_the_real_ones():
    with pytest.raises(SettingsError, match=r"neither a file nor a preset \(accurate, "):
        mot.load_settings("quick")


def test_the_manual_lists_every_setting_with_its_default():
    documented = dict(re.findall(r"^\| `([\w.]+)` \| `([^`]*)` \|", (ROOT / "docs" / "settings.md").read_text(), re.M))
    assert sorted(documented) == sorted(setting_paths(Settings))
    for path, default in documented.items():
        value = Settings().model_dump(mode="json")
        for key in path.split("."):
            value = value[key]
        assert default == {"None": "null", "True": "true", "False": "false"}.get(str(value), str(value)), path


def test_the_example_site_is_valid_and_is_no_preset():
    site = SiteFile(ROOT / "configs" / "site.yaml")
    assert [len(site.settings_of(camera).counting.lines) for camera in site.site.cameras] == [0, 1]
    assert preset_names() == ["accurate", "bytetrack", "entrance", "fast", "mot17"]


@pytest.mark.parametrize("typed", ["012345", "1e3", "no", "1.10", "12:30", "2026-01-01"])
def test_a_name_or_password_is_the_text_as_typed(tmp_path, typed):
    (tmp_path / "site.yaml").write_text(
        f"cameras:\n  - name: {typed}\n    source: 0\nmqtt:\n  host: a\n  password: {typed}"
    )
    site = SiteFile(tmp_path / "site.yaml").site
    assert site.cameras[0].name == site.mqtt.password == typed


@pytest.mark.parametrize(
    "line",
    [
        "mqtt:\n  password: !S3cretPw",
        "mqtt:\n  password: *S3cretPw",
        "mqtt:\n  password: &S3cretPw",
        "mqtt:\n  password: !!int S3cretPw",
        "mqtt:\n  {password: a,S3cretPw}",
        "cameras:\n  - {source:rtsp://admin:S3cretPw@host}",
    ],
)
def test_a_mistake_gives_its_line_and_no_password(tmp_path, line):
    (tmp_path / "site.yaml").write_text(line)
    with pytest.raises(SettingsError, match=r"line 2|not valid YAML") as raised:
        SiteFile(tmp_path / "site.yaml")
    assert "s3cretpw" not in str(raised.value).lower()
