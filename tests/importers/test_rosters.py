import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from importers.office_files import docx, ods, xlsx
from wordsearch_engine.importers.rosters.reading import read_roster, roster_from_text
from wordsearch_engine.importers.rosters.table import Use
from wordsearch_engine.model.errors import InputError

TWO = ["Ida Moss", "Tom Reed"]


def names(text):
    return [pupil.name for pupil in roster_from_text(text).pupils]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann Lee\r\n\r\n  Bo \nBo", ["Ann Lee", "Bo", "Bo"]),
        ("Ann, Bo,", ["Ann", "Bo"]),
        ("Ann\tBo\tCy", ["Ann", "Bo", "Cy"]),
        ("Name\n1. Ann\n2) Bo\n• Cy", ["Ann", "Bo", "Cy"]),
        ("Name\nLee, Ann", ["Lee, Ann"]),
        ('First name,Last name\nAnn,Lee\n"Wu, Bo",,', ["Ann Lee", "Wu, Bo"]),
        ("Class 5B\nID;Surname;First name;Email\n7;Lee;Ann;a@b.c\n8;Wu", ["Ann Lee", "Wu"]),
        ("Pupil 1\nPupil 2\nPupil 13", ["Pupil 1", "Pupil 2", "Pupil 13"]),
        ("Room 1\nRoom 2", ["Room 1", "Room 2"]),
        ("Adi Cohen\nTom Last", ["Adi Cohen", "Tom Last"]),
        ("Ann (B)\nAnn K.\nD'Arcy O’Neill-Fox", ["Ann (B)", "Ann K.", "D'Arcy O’Neill-Fox"]),
        ("Ann\nNeve\nAdi\nPage\nMan", ["Ann", "Neve", "Adi", "Page", "Man"]),
        ("Ida Moss <i@x.org>; Tom Reed <t@x.org>", TWO),
        ("姓,名,性別\n山田,花子,女\n佐藤,健,男", ["山田 花子", "佐藤 健"]),
        ("Roepnaam;Tussenvoegsel;Achternaam\nEva;van;Dam\nJan;;Bos", ["Eva van Dam", "Jan Bos"]),
        (
            "Primer apellido;Segundo apellido;Nombre\nRuiz;Sol;Ana\nGil;;Leo",
            ["Ana Ruiz Sol", "Leo Gil"],
        ),
        ('Apellidos y nombre,NIA\n"Ruiz Sol, Ana",1234', ["Ruiz Sol, Ana"]),
    ],
)
def test_names_are_read_as_they_are_written(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Legal Surname,Legal Forename,Gender,DOB\nMoss,Ida,F,01/02/2016\nReed,Tom,M,03/04/2016",
        "Parent First Name,Parent Last Name,Child's Name\nUna,Fox,Ida Moss\nAl,Day,Tom Reed",
        "Teacher Name,Student Name,User Name\nMs Fox,Ida Moss,imoss\nMs Fox,Tom Reed,treed",
        "StudentID,LastName,FirstName,MiddleName\n1001,Moss,Ida,Jo\n1002,Reed,Tom,",
        "Student,first_name,last_name\n1001,Ida,Moss\n1002,Tom,Reed",
        "Student,Name\n1001,Ida Moss\n1002,Tom Reed",
        "Forename,Surname,Name\nIda,Moss,Ida Moss\nTom,Reed,Tom Reed",
        "Name,Surname\nIda Moss,Moss\nTom Reed,Reed",
        "Name,Surname\nIda,Moss\nTom,Reed",
        "Legal Forename,Preferred Forename,Surname\nIdalia,Ida,Moss\nThomas,Tom,Reed",
        "First name,Nickname,Surname\nIda,,Moss\nTom,Tiger,Reed",
        "Nr.;Name;Vorname;Geboren;Name der Mutter\n1;Moss;Ida;1.2.16;Una\n2;Reed;Tom;3.4.16;Al",
        "Nom de l'élève;Prénom de l'élève;Nom du responsable\nMoss;Ida;Fox\nReed;Tom;Day",
        "Cognome;Nome;Luogo di nascita\nMoss;Ida;Roma\nReed;Tom;Bari",
        "Nazwisko;Imię;PESEL\nMoss;Ida;16220112345\nReed;Tom;16240312345",
        "Ida Moss,Una Moss,07700 900123\nTom Reed,Al Reed,07700 900456",
        "Ida Moss, female, 01/02/2016\nTom Reed, male, 03/04/2016",
        "Ida Moss 01/02/2016\n100232 Tom Reed (nut allergy)",
        "Ida Moss 1 February 2016\nTom Reed - has an inhaler",
        "Ida Moss    F   01/02/2016\nTom Reed    M   03/04/2016",
        "| Name | Age |\n|---|---|\n| Ida Moss | 9 |\n| Tom Reed | 8 |",
        "Oak\nTeacher:,Ms Fox\nStudents\nName,Age\nIda Moss,9\nName,Age\nTom Reed,8\nTotal,2",
        "Class 5B\nIda Moss\nTom Reed\n2 pupils\nPrinted 01/02/2026",
        "Name\n<b>Ida Moss</b>\nTom Reed",
        "Attendee name\nIda Moss\nTom Reed",
        "Vorname;Familienname (amtlich);Ort\nIda;Moss;Ulm\nTom;Reed;Bonn",
        "Nom;Prénom;Sexe;Nom;Prénom\nMoss;Ida;F;Fox;Una\nReed;Tom;M;Day;Al",
        "sep=;\nName;Age\nIda Moss;9\nTom Reed;8",
    ],
)
def test_nothing_but_the_pupils_names_is_taken(text):
    assert names(text) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Ida,Dyslexia\nTom,Autism",
        "Ida, Dyslexia\nTom, Autism",
        "Ida\tDyslexia\teasy\nTom\tAutism\thard",
        "Ida\nTom;Asthma",
        "Ida    Dyslexia\nTom    Autism",
        "1001,F,Ida,Moss,Leeds\n1002,M,Tom,Reed,York",
        "ida.moss,Ida,Moss\ntom.reed,Tom,Reed",
        "Mrs Fox,Ida,Moss\nMr Day,Tom,Reed",
        "Emri;Mbiemri;Gjinia\nIda;Moss;N\nTom;Reed;M",
    ],
)
def test_without_known_headings_only_the_first_column_of_names_is_taken(text):
    assert names(text) == ["Ida", "Tom"]


def test_the_teacher_can_confirm_a_second_column():
    roster = roster_from_text("Ida,Moss\nTom,Reed").with_use(1, Use.FAMILY)
    assert [pupil.name for pupil in roster.pupils] == TWO


@pytest.mark.parametrize(
    "note",
    [
        " *FSM",
        "* FSM",
        "**",
        " #SEN",
        " +EAL",
        " FSM",
        " SEN PP",
        " -shy",
        "—shy",
        ":shy",
        " / shy",
        " {shy}",
        " (shy",
        " nut allergy",
        " ⚠",
        ", dyslexic",
        ", Dyslexia",
        "; asthma",
    ],
)
@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_note_after_a_name_never_prints(heading, note):
    assert names(f"{heading}Ida Moss\nTom Reed{note}") == TWO


def test_a_name_is_not_cut_short():
    whole = ["Anne DUPONT", "Eva van Dam", "ida moss", "Jean-Luc d'Arcy", "Ed fox"]
    assert names("\n".join(whole)) == whole


@pytest.mark.parametrize(
    "text",
    [
        "Name,Level\nIda Moss,Easy\nTom Reed,HARD",
        "Ida Moss,easy\nTom Reed,hard",
        "Ida Moss, easy\nTom Reed, hard",
        "Ida Moss (easy)\nTom Reed - hard",
        "Ida Moss easy\nTom Reed hard",
        "Vorname;Name;Niveau\nIda;Moss;leicht\nTom;Reed;schwer",
        "Name,Grade Level,Level\nIda Moss,2,E\nTom Reed,3,H",
        "Name,Level\nIda Moss,1\nTom Reed,3",
        "Name,Group\nIda Moss,easy\nTom Reed,hard",
    ],
)
def test_a_level_is_read_as_one_and_is_no_part_of_the_name(text):
    pupils = roster_from_text(text).pupils
    assert [(p.name, p.level) for p in pupils] == [("Ida Moss", "easy"), ("Tom Reed", "hard")]


@pytest.mark.parametrize("heading", ["Grade Level", "Level", "Niveau"])
def test_a_school_year_is_no_level(heading):
    assert not any(p.level for p in roster_from_text(f"Name,{heading}\nIda,3\nTom,3").pupils)


def test_large_print_and_unknown_levels():
    roster = roster_from_text("Name,Level,Large print\nIda,easy,yes\nTom,purple,no\nUna,,")
    assert [(p.level, p.large_print) for p in roster.pupils] == [
        ("easy", True),
        (None, False),
        (None, False),
    ]
    assert "purple" in roster.warnings[0]


def test_what_is_left_out_is_said():
    warnings = roster_from_text("Class 5B\nName,Age\nIda,9\n,8").warnings
    assert "Class 5B" in warnings[0] and "no name: 1" in warnings[1]


ROWS = [["Year 4"], [], ["UPN", "Surname", "Forename"], [801, "Moss", "Ida"], [802, "Reed", "Tom"]]
TEXT_ROWS = [[str(cell) for cell in row] for row in ROWS[2:]]


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx(Notes=[["Keep this safe"]], Class=ROWS),
        lambda: ods(Class=ROWS),
        lambda: docx("Our class", TEXT_ROWS, "Signed: the office"),
        lambda: docx(TEXT_ROWS[:2], "Page 2", [TEXT_ROWS[0], TEXT_ROWS[2]]),
        lambda: docx(("Oak", "Heading 1"), ("Ida Moss", "List Bullet"), "Tom Reed"),
        lambda: "Name\tAge\r\nIda Moss\t9\r\nTom Reed\t8".encode("utf-16"),
    ],
)
def test_office_files_are_read(make):
    assert [pupil.name for pupil in read_roster(make()).pupils] == TWO


def test_the_teacher_can_change_the_columns_but_never_print_an_address():
    roster = roster_from_text("Surname,Forename,Email\nMoss,Ida,i@x.org")
    assert roster.with_use(0, Use.NONE).pupils[0].name == "Ida"
    assert roster.with_names_from([0, 1, 2]).pupils[0].name == "Moss Ida"


@pytest.mark.parametrize("text", ["", "\n,,\n", "Name,Level", "Ann\n" * 5000])
def test_no_names_or_far_too_many_are_refused(text):
    with pytest.raises(InputError):
        roster_from_text(text)


PIECES = ["Name", "Ann", "Level", "easy", "é", "1/2/16", "a@b.c", "1234", *' ,;|:("\t\n\r\0']


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_single_lines_with_nothing_private_or_a_refusal(text):
    try:
        found = names(text)
    except InputError:
        return
    assert all(name and not re.search(r"[\n@]|\d{3}|\d/\d", name) for name in found)


@pytest.mark.parametrize("text", ["Level\neasy\nhard", "Niveau\n1\n2", "Email\na@b.c\nd@e.f"])
def test_a_lone_column_of_something_else_gives_no_names(text):
    assert roster_from_text(text).pupils == ()


def test_a_level_over_names_is_no_name():
    assert [pupil.name for pupil in roster_from_text("Level\nIda\nTom").pupils] == ["Ida", "Tom"]
