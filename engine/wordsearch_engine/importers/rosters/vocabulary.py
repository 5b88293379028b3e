"""The words that rosters use, in the languages of the sheets and a few more.

All are compared after `plain`, so accents and case do not matter.
"""

import re
import unicodedata

from wordsearch_engine.model.recipe import Level


def plain(text: str) -> str:
    """Lower-case words with no accents or signs, as "student id 2" for "StudentID_2"."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])", " ", text)
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))
    return " ".join(re.findall(r"[^\W_]+", bare))


def _terms(text: str) -> frozenset[str]:
    return frozenset(plain(term) for term in text.split(","))


GIVEN = _terms(
    "first, first name, first names, firstname, fname, given, given name, given names, givenname, "
    "forename, forenames, fore name, christian name, vorname, vornamen, prénom, prénoms, "
    "voornaam, voornamen, nombres, primer nombre, nombre de pila, primeiro nome, nome próprio, "
    "förnamn, fornavn, etunimi, etunimet, imię, imiona, křestní jméno, keresztnév, utónév, "
    "prenume, ad, adı, adi, имя, ім'я, όνομα, שם פרטי, الاسم الأول, 名, enw cyntaf, nama depan, "
    "vardas, vārds, eesnimi, fornafn, izena, tên, ชื่อ, نام, पहला नाम, jina la kwanza"
)
CALLED = _terms(
    "preferred, preferred name, chosen name, known as, nickname, goes by, rufname, roepnaam, "
    "tilltalsnamn, kutsumanimi"
)
FAMILY = _terms(
    "last, last name, lastname, lname, surname, surnames, sur name, family name, familyname, "
    "nachname, familienname, zuname, nom de famille, nom d'usage, nom de naissance, achternaam, "
    "familienaam, apellido, apellidos, apellido paterno, apellido materno, primer apellido, "
    "segundo apellido, cognom, cognoms, cognome, sobrenome, apelido, apelidos, último nome, "
    "efternamn, efternavn, etternavn, sukunimi, nazwisko, příjmení, priezvisko, vezetéknév, "
    "családnév, nume de familie, soyad, soyadı, soyadi, фамилия, прізвище, επώνυμο, επίθετο, "
    "שם משפחה, اسم العائلة, اللقب, 姓, 성, cyfenw, prezime, nama belakang, "
    "priimek, pavardė, uzvārds, perekonnanimi, eftirnafn, abizenak, sloinne, họ, นามสกุล, "
    "نام خانوادگی, उपनाम, perenimi, nom patronymique"
)
PARTICLE = _terms("tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels, tussenv, tv")
NAME = _terms(
    "name, names, fullname, displayname, nom, noms, nombre, nome, nomes, naam, namen, namn, navn, "
    "nimi, jméno, meno, név, neve, nume, isim, ime, enw, nama, фио, піб, ονοματεπώνυμο, שם, "
    "שם מלא, الاسم, اسم, 氏名, 名前, 姓名, 이름, 성명, नाम, họ và tên, họ tên"
)
PUPIL = _terms(
    "student, students, pupil, pupils, child, children, learner, learners, scholar, schüler, "
    "schülerin, schülerinnen, kind, élève, élèves, enfant, alumno, alumna, alumnos, alumne, "
    "estudiante, estudiantes, aluno, aluna, alunos, alunno, alunna, studente, leerling, "
    "leerlingen, elev, elever, oppilas, oppilaan, uczeń, ucznia, žák, žáka, tanuló, öğrenci, "
    "ученик, ученика, учень, μαθητής, תלמיד, התלמיד, الطالب, 学生, 生徒, 학생"
)
FILLERS = _terms(
    "s, legal, full, display, official, complete, completo, complet, volledige, usuel, and, und, "
    "et, y, e, i, en, ve, a, o, of, the, de, del, des, der, do, da, du, la, l, in, innen, er, "
    "middle, initial, required, 1, 2"
)
"""May stand in a heading without changing whose name it is."""
LEVEL = _terms(
    "level, levels, difficulty, ability, tier, niveau, niveaustufe, schwierigkeit, difficulté, "
    "nivel, nível, dificultad, livello, nivå, taso, poziom, úroveň, szint, seviye, уровень"
)
LARGE_PRINT = _terms(
    "large print, largeprint, large type, big print, großdruck, große schrift, gros caractères, "
    "letra grande, grote letters, caratteri grandi"
)
OTHER_HEADINGS = _terms(
    "id, upn, uln, dob, birth, birthday, birthdate, born, age, gender, sex, email, mail, phone, "
    "address, class, grade, year, form, homeroom, teacher, parent, guardian, group, username, "
    "notes, number, nr, geburtsdatum, geschlecht, klasse, naissance, sexe, classe, nacimiento, "
    "sexo, curso, grupo, correo, geboortedatum, geslacht, klas, groep, nascita, sesso, turma, "
    "nascimento, klass, personnummer, klasa, pesel, класс"
)
ALSO_NAMES = _terms("child, kind, first, last, given, ad, adi, nimi, neve, ime, nama, meno, 名, 성")
"""Headings that are also people's names, and so do not make a row of headings by themselves."""
TITLES = _terms(
    "class, year, grade, room, period, roster, register, school, klasse, klassenliste, classe, "
    "clase, klas, groep"
)
HONORIFICS = _terms("mr, mrs, ms, miss, mx, dr, herr, frau, mme, mlle, sr, sra, juf, meester")
TOTALS = _terms(
    "total, totals, count, printed, page, anzahl, gesamt, summe, seite, effectif, totaal, totale"
)
NEEDS = _terms(
    "fsm, pp, sen, send, senk, eal, ehcp, lac, cla, iep, ell, esl, esol, sped, adhd, asd, asc, "
    "semh, slcn, mld, g&t, gt, lrs, pap, pai, pps, ulis, nee, tdah, dsa, bes"
)
"""What schools write after a name, in capitals."""
YES = _terms("yes, y, x, true, 1, ja, j, oui, sí, sim, tak, да")
NOT_NAMES = _terms(
    "male, female, boy, girl, other, unknown, männlich, weiblich, divers, junge, mädchen, "
    "masculin, féminin, garçon, fille, masculino, femenino, feminino, hombre, mujer, niño, niña, "
    "maschio, femmina, jongen, meisje, man, vrouw, pojke, flicka, yes, no, true, false, ja, nein, "
    "oui, non, present, absent, active, inactive, enrolled, none, n/a"
)

_LEVEL_WORDS = {
    "starter": _terms("starter, very easy"),
    "easy": _terms(
        "easy, easier, low, lower, support, leicht, einfach, facile, fácil, makkelijk, "
        "gemakkelijk, lätt, helppo, łatwy, лёгкий"
    ),
    "medium": _terms(
        "medium, middle, mid, core, mittel, moyen, medio, médio, gemiddeld, medel, keskitaso, "
        "średni, средний"
    ),
    "hard": _terms(
        "hard, harder, high, higher, challenge, difficult, schwer, schwierig, difficile, "
        "difícil, moeilijk, svår, vaikea, trudny, сложный"
    ),
    "expert": _terms("expert, experte, experto, esperto, very hard"),
}
_LEVEL_CODES = {
    "easy": _terms("e, la, 1"),
    "medium": _terms("m, med, ma, 2"),
    "hard": _terms("h, ha, 3"),
}


def level_named(text: str, *, or_code: bool = False) -> Level | None:
    """A code, such as "M" or "2", is a level only in a column that is known to hold levels."""
    word = plain(text)
    for level in Level:
        codes = _LEVEL_CODES.get(level.value, ()) if or_code else ()
        if word in _LEVEL_WORDS[level.value] or word in codes:
            return level
    return None
