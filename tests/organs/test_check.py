from pathlib import Path

import openpyxl
import pytest

from histoscout.errors import InvalidInput
from histoscout.models.card import OrganRule
from histoscout.organs.check import check, find
from histoscout.organs.names import organ_colors, parse_organs
from histoscout.organs.study import Study

RULE = OrganRule(min_area_mm2=1.0, min_confidence=0.7)
SLIDES = [Path("/study/a/1001.svs"), Path("/study/a/Rat 2.ndpi"), Path("/study/b/extra.svs")]


@pytest.mark.parametrize(
    ("typed", "organs"),
    [
        ("L-SG-LN", {"Liver": True, "Salivary gland": True, "Lymph node": True}),
        (" LIVER; lymph_nodes and Salivary Glands,", {"Liver": True, "Lymph node": True, "Salivary gland": True}),
        ("lymph-node / urinary bladder", {"Lymph node": True, "Urinary bladder": True}),
        ("T\u2013PT?", {"Thyroid": True, "Parathyroid": False}),
        ("thyroid gland + parathyroid (optional)", {"Thyroid": True, "Parathyroid": False}),
        ("spinal cord, liver kidney", {"Spinal cord": True, "Liver": True, "Kidney": True}),
        ("liver-kidney-spleen", {"Liver": True, "Kidney": True, "Spleen": True}),
        ("Kidney L/R, kidneys x2, Kidney L, kidney (L)", {"Kidney": True}),
        ("mesenteric lymph nodes, Liver (left lobe)", {"Lymph node": True, "Liver": True}),
        ("gall-bladder, ovaries, pancreas", {"Gallbladder": True, "Ovary": True, "Pancreas": True}),
        ("NC", {}),
    ],
)
def test_organs_as_people_type_them(typed, organs):
    assert parse_organs(typed) == organs


@pytest.mark.parametrize(
    ("liver", "kidney", "expected", "verdict"),
    [
        ([(9, 0.9)], [], "liver", "match"),
        ([(9, 0.9)], [(0.2, 0.99)], "liver", "match"),
        ([(9, 0.9)], [(0.2, 0.99)], "liver, kidney", "mismatch"),
        ([(9, 0.9)], [(3, 0.9)], "liver", "mismatch"),
        ([(9, 0.9)], [(3, 0.6)], "liver", "review"),
        ([(0.7, 0.9)], [], "liver", "review"),
        ([(9, 0.9)], [(3, 0.6)], "liver, kidney?", "match"),
        ([(9, 0.9)], [], "liver, kidney?, thyroid?", "match"),
        ([(9, 0.9)], [], "liver, thyroid", "incomplete"),
        ([], [], "none", "match"),
    ],
)
def test_verdicts(liver, kidney, expected, verdict):
    checked = check({"Liver": find(liver, RULE), "Kidney": find(kidney, RULE)}, parse_organs(expected))
    assert checked.verdict == verdict and "Thyroid" not in checked.missing


def test_a_workbook_and_a_csv_as_labs_save_them_say_the_same(tmp_path):
    rows = [
        ["Study 7"],
        [],
        ["Slide ID", "Dose", "Organ"],
        [1001, 5, "L"],
        [1001, 5, "K"],
        [],
        ["D:\\a\\RAT 2.NDPI", 0, "T-PT?"],
    ]
    rows.append([1003, 0, "NC"])
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(tmp_path / "study.xlsx")
    (tmp_path / "study.csv").write_text("\r\n".join(";".join(map(str, row)) for row in rows), "utf-8-sig")

    for name in ("study.xlsx", "study.csv"):
        study = Study.of_manifest(tmp_path / name, SLIDES)
        assert study.expected == {SLIDES[0]: "Liver, Kidney", SLIDES[1]: "Thyroid, Parathyroid?"}
        assert study.rows_without_slide == ["1003"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("slide,dose\n1001,5", "slide and organs"),
        ("slide,organs\n1001,L\n,K", "line 3 names no slide"),
        ("slide,organs\n1001,", "line 2 lists no organs"),
        ("slide,organs\n1001,liver,kidney", "more cells"),
        ("slide,organs\nextra,L", "could mean"),
    ],
)
def test_an_unclear_manifest_is_refused(tmp_path, text, words):
    (tmp_path / "study.csv").write_text(text)
    with pytest.raises(InvalidInput, match=words):
        Study.of_manifest(tmp_path / "study.csv", [*SLIDES, Path("/study/c/extra.svs")])


def test_folders_tell_rows_for_slides_of_one_name_apart(tmp_path):
    (tmp_path / "study.csv").write_text("slide,organs\na/1001.svs,L\nc/1001.svs,K")
    study = Study.of_manifest(tmp_path / "study.csv", SLIDES)
    assert study.expected == {SLIDES[0]: "Liver"} and study.rows_without_slide == ["c/1001.svs"]


def test_an_optional_column_can_list_organs_or_say_yes(tmp_path):
    (tmp_path / "study.csv").write_text("slide,organ,optional\n1001,T,no\n1001,PT,yes\nextra,K,UB")
    expected = Study.of_manifest(tmp_path / "study.csv", SLIDES).expected
    assert list(expected.values()) == ["Thyroid, Parathyroid?", "Kidney, Urinary bladder?"]


def test_nine_organs_have_nine_colours():
    assert len(set(organ_colors(["Spleen", "Liver", *"ABCDEF", "Kidney"]).values())) == 10
