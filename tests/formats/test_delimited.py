import pytest

from mot.errors import SourceError
from mot.formats.delimited import read_numbers


@pytest.mark.parametrize(
    "text",
    [
        "1,2,3.5\n4,5,6",
        "\ufeff1,2,3.5\r\n\r\n4,5,6\r\n",
        "Door, 2026\nframe;id;x\n1;2;3,5;;\n;;;\n4;5;6;;\n",
        "1\t2\t3.5\n# a note\n4\t5\t6\n",
        " 1  2 3.5\n4 5 6e0\n",
        '"1", "2", "3.5"\n"4","5","6"\n',
    ],
)
def test_tables_as_people_save_them(tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode())
    assert read_numbers(tmp_path / "a.txt", 3).tolist() == [[1, 2, 3.5], [4, 5, 6]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2,3\n4,five,6", "line 2: .*five"),
        ("1,2,3\n4,5", "line 2: expected 3 numbers, found 2"),
        ("1,x,3\n4,5,6", "line 1"),
        ("only words", "line 1"),
    ],
)
def test_a_bad_row_is_named(tmp_path, text, message):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(SourceError, match=message):
        read_numbers(tmp_path / "a.txt", 3)
