"""The package, in the scorm-again run-time, which checks each call as a learning platform does."""

import base64
import hashlib
import json
import re
import subprocess
import tarfile
from xml.etree import ElementTree

import pytest

from exporters.helpers import MARKUP
from exporters.web.browsers import program
from exporters.web.packs import files_of, pack, page_of, unpacked
from exporters.web.player import PHONE, FramedPlayer, framed

VERSION = "3.4.3"
SHA512 = "Zbe+7ArMUbT1lVnqYxsbGRfI9JD9JVqEPzZLQdk0nfNmcDYJ404rMO9nbkQ0Hzwux5uACF9zKsvc29Q/ZzMOdg=="
HOST = """
    window.API = new Scorm12API({logLevel: 5});
    API.loadFromJSON(%s);
    window.refused = [];
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const call = API[name];
        API[name] = (...values) => {
            const answer = call.apply(API, values);
            if (API.LMSGetLastError() !== "0") refused.push([name, ...values]);
            return answer;
        };
    }
"""


@pytest.fixture(scope="session")
def run_time(request):
    folder = request.config.cache.mkdir("scorm-again")
    archive = folder / f"scorm-again-{VERSION}.tgz"
    if not archive.exists():
        fetch = [program("npm"), "pack", "--ignore-scripts", f"scorm-again@{VERSION}"]
        subprocess.run(fetch, cwd=folder, check=True, capture_output=True)
    assert base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() == SHA512
    with tarfile.open(archive) as package:
        return package.extractfile("package/dist/scorm12.min.js").read().decode()


@pytest.fixture
def launch(play, run_time):
    def on_platform(page, stored=None):
        script = f"{run_time}\n{HOST % json.dumps(stored or {})}"
        return play(page=framed(page, script), kind=FramedPlayer, screen=PHONE)

    return on_platform


def packaged(work, names=()):
    return unpacked(files_of(work, "pack.zip", names)[0])["index.html"]


def reported(player):
    return player.value("[API.cmi.core.lesson_status, API.cmi.core.score.raw]")


def leave(player):
    """What the platform would hand back at the next launch."""
    player.browser.value("document.querySelector('iframe').remove()")
    assert player.browser.value("[refused, API.isTerminated()]") == [[], True]
    cmi = player.browser.value("JSON.parse(JSON.stringify(API.cmi))")
    assert cmi["core"]["exit"] == "suspend"
    assert re.fullmatch(r"\d\d:\d\d:\d\d", cmi["core"]["session_time"])
    core = {name: cmi["core"][name] for name in ("lesson_status", "lesson_location", "score")}
    return {"suspend_data": cmi["suspend_data"], "core": core}


def test_the_manifest_names_the_page_and_the_package_names_no_pupil():
    package, links = files_of(pack("match", title=MARKUP), "pack.zip", ("Zinnia", "Oxley"))
    files = unpacked(package)
    manifest = ElementTree.fromstring(files["imsmanifest.xml"])
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == MARKUP
    resource = manifest.find(".//{*}resource")
    assert resource.get("identifier") == manifest.find(".//{*}item").get("identifierref")
    assert list(files) == ["imsmanifest.xml", resource.get("href")]
    assert b"Zinnia" not in b"".join(files.values())
    assert re.match(r'name,code\s+"Zinnia","\w{6}"', links.decode("utf-8-sig"))


def test_it_reports_resumes_and_never_takes_a_score_back(launch):
    page = packaged(pack("match abc-order bingo"))
    player = launch(page)
    assert reported(player) == ["incomplete", "0"]
    player.click("#choice-0")
    for word in range(3):
        player.click(f"#word-{word}")
        player.click(f"#offer-{word}")
    assert reported(player) == ["incomplete", "50"]
    assert player.text("#receipt") == ["Your result has been sent."] and not player.sees("#copy")
    player.click("#result .next")
    player.click("#field-0")
    player.type("sea lionsh")

    player = launch(page, leave(player))
    assert (player.count, player.each("#field-1", "it.value")) == ("1 / 3", ["sh"])
    assert not player.sees("#resume")
    player.click("#field-1")
    player.type("ell")
    for _ in range(3):
        player.click("#hint")
    assert reported(player) == ["completed", "83"]
    player.press("Escape")
    player.click("#restart")
    player.click("#erase")
    assert (player.count, reported(player)) == ("0 / 3", ["completed", "83"])
    leave(player)
    assert launch(page).text("#choices small") == []  # Another pupil, at the same computer.


def test_a_long_book_fits_the_platforms_store(play):
    player = play(page=packaged(pack("gap-fill", lists=120)))
    player.value("games.forEach((g) => g.restore([1234, 12, '3', '1', {2: 'a half-typed word'}]))")
    stored = player.value("new Platform({LMSGetValue: () => ''}).suspendData")
    assert len(stored) <= 4096 and len(json.loads(stored)[1]) == 120


def test_a_plain_page_tells_a_platform_nothing(launch):
    assert launch(page_of(pack("match"))).value("API.isNotInitialized()")
