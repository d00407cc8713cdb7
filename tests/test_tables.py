import csv
import io
import subprocess
import sys
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from histoscout.errors import InvalidInput
from histoscout.manifests import read_manifest
from histoscout.tables import read_table, to_table
from tests.annotations.mangling import mangled

COLUMNS = {"slide": ["slide id"], "organs": ["organs"]}

cells = st.text(st.sampled_from('aë1 ,;|\t"\n\x0c\u2028=-'), max_size=6).map(str.strip).filter(bool)
tables = st.lists(st.tuples(cells, cells), min_size=1, max_size=4)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


def pairs(rows):
    return [(row.cells["slide"], row.cells["organs"]) for row in rows]


def workbook(**cells):
    book = openpyxl.Workbook()
    for place, value in ({"A1": "slide", "B1": "organs", "A2": 1001, "B2": "L"} | cells).items():
        book.active[place] = value
        book.active[place].number_format = "0"
    book.save(content := io.BytesIO())
    return content.getvalue()


def manifest(path, content):
    path.write_bytes(content)
    return read_manifest(path, {"organs": ["organs"]}, ["organs"])


@given(tables, st.sampled_from("\t,;|"))
def test_a_table_survives_a_round_trip(rows, separator):
    text = to_table([("slide id", "organs"), *rows], separator).decode()
    assert pairs(read_table(text, "a", COLUMNS, list(COLUMNS))) == rows


@given(
    rows=tables,
    separator=st.sampled_from("\t,;|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    title=st.sampled_from(["", "Study 7\n\n", 'Rats, "2 weeks"\n', "sep=;\n"]),
    other=st.sampled_from(["dose", "Dose, mg; daily", "Dose\n(mg)"]),
)
def test_a_manifest_as_people_save_it_says_the_same(folder, rows, separator, quoting, title, other):
    writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting)
    writer.writerows([(other, " ORGANS", "Slide_ID"), ("", "", ""), *(("5", b, a) for a, b in rows), ()])
    read = manifest(folder / "a.csv", (title + text.getvalue()).encode("utf-8-sig"))
    assert pairs(read) == rows and read[0].others == {other: "5"}


@given(content=mangled(b'Study\nslide,organs,dose\n1001,"liver, kidney",5\n1002,L,0\n'))
def test_a_mangled_manifest_is_read_or_refused(folder, content):
    with suppress(InvalidInput):
        assert all(slide for slide, _ in pairs(manifest(folder / "a.csv", content)))


@settings(max_examples=30)
@given(data=st.data())
def test_a_mangled_workbook_is_read_or_refused(folder, data):
    whole, repacked = workbook(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(whole)) as source, zipfile.ZipFile(repacked, "w") as target:
        for name in source.namelist():
            target.writestr(name, data.draw(mangled(source.read(name))) if "sheet1" in name else source.read(name))
    for content in (repacked.getvalue(), data.draw(mangled(whole[:4000])) + whole[4000:]):
        with suppress(InvalidInput):
            manifest(folder / "a.xlsx", content)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('slide,organs\n1,"liver\n2,kidney\n', "line 2 opens a quotation mark"),
        ('slide,organs\n1,L\n2,"K', "line 3 opens a quotation mark"),
        ("slide,Organs,organs\n1,liver,kidney\n", "two columns named 'Organs'"),
    ],
)
def test_a_table_that_would_lose_cells_is_refused(tmp_path, text, words):
    with pytest.raises(InvalidInput, match=words):
        manifest(tmp_path / "a.csv", text.encode())


def test_a_far_cell_that_only_has_a_format_does_no_harm(tmp_path):
    assert pairs(manifest(tmp_path / "a.xlsx", workbook(XFD1048576=None))) == [("1001", "L")]


REFUSE = """
import sys
from pathlib import Path
from histoscout.annotations.read_geojson import read_geojson
from histoscout.annotations.read_xml import read_xml
from histoscout.errors import InvalidInput
from histoscout.manifests import read_manifest
from histoscout.tables import read_text
import psutil, resource

resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + (150 << 20), resource.RLIM_INFINITY))
for path in map(Path, sys.argv[1:]):
    read = {".json": read_geojson, ".xml": read_xml}.get(path.suffix)
    try:
        print("Read", len(read(read_text(path), path.name) if read else read_manifest(path, {})))
    except InvalidInput as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
def test_what_is_beyond_the_limits_is_refused_with_little_memory(tmp_path):
    bomb = io.BytesIO(workbook())
    with (
        zipfile.ZipFile(bomb, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings2.xml", "w") as part,
    ):
        for _ in range(130):
            part.write(bytes(1 << 20))
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    files = {
        "corner.xlsx": (workbook(XFD1048576=1), "row 1,048,576 and column 16,384"),
        "far.xlsx": (workbook(CA1000000=1), "5,000,000 cells"),
        "bomb.xlsx": (bomb.getvalue(), "128 MB unpacked"),
        "huge.csv": (b"", "256 MB"),
        "lines.csv": (b"slide\n" + b"1\n" * 1_000_000, "1,000,000 lines"),
        "wide.csv": (b"slide" + b"," * 20_000_001, "20,000,000 cells"),
        "objects.json": (b"[" + b'{"coordinates":0},' * 500_001, "500,000 objects"),
        "vertices.json": (b"[" + b"[]," * 5_000_000, "5,000,000 vertices"),
        "deep.json": (b"[" * 100_000, "50 deep"),
        "nested.json": (b'{"type":"GeometryCollection","geometries":[' * 60 + b"]}" * 60, "50 deep"),
        "vertices.xml": (b"<Annotations>" + b"<V/>" * 5_000_000, "5,000,000 vertices"),
        "deep.xml": (b"<Annotations>" + b"<a>" * 100_000 + b"</a>" * 100_000 + b"</Annotations>", "Read 0"),
        "laughs.xml": (f'<!DOCTYPE a [<!ENTITY e0 "x">{entities}]><a>&e9;</a>'.encode(), "EntitiesForbidden"),
    }
    for name, (content, _) in files.items():
        (tmp_path / name).write_bytes(content)
    with (tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(257 << 20)
    finished = subprocess.run(
        [sys.executable, "-c", REFUSE, *files], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert finished.returncode == 0, finished.stderr
    for line, (_, words) in zip(finished.stdout.splitlines(), files.values(), strict=True):
        assert words in line
