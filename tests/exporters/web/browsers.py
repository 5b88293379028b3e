"""Chromium and Firefox behind one small interface, with their own networking switched off.

Playwright drives Chromium. It cannot drive a stock Firefox, which speaks WebDriver BiDi instead.
"""

import base64
import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

PATIENCE = 120
CHROMIUM_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
FIREFOX_OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
FIREFOX_ASSISTED = {"ui.prefersReducedMotion": 1, "browser.display.document_color_use": 2}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"{names[0]} is not on PATH; install it to run this test")
    return found


class Chromium:
    """`assisted` asks for reduced motion and forced colours. `problems` gathers script errors."""

    def __init__(self, folder):
        path = program("chromium", "chromium-browser", "google-chrome")
        self._playwright = sync_playwright().start()
        browser = self._playwright.chromium.launch(executable_path=path, args=CHROMIUM_OFFLINE)
        self.page = browser.new_context(offline=True, has_touch=True).new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(error.stack))
        self.page.on("console", self._note_message)
        self.page.on("request", self._note_request)
        self._devtools = self.page.context.new_cdp_session(self.page)

    def _note_message(self, message):
        """The browser's own remarks depend on timing, and are no fault."""
        if message.type in ("error", "warning"):
            self.problems.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith(("file:", "data:")):
            self.problems.append(request.url)

    def close(self):
        self.page.context.browser.close()
        self._playwright.stop()

    def assist(self, wanted):
        self.page.emulate_media(
            reduced_motion="reduce" if wanted else "no-preference",
            forced_colors="active" if wanted else "none",
        )

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def go(self, address):
        self.page.goto(address)

    def reload(self):
        self.page.reload()

    def value(self, expression):
        return self.page.evaluate(expression)

    def mouse(self, path):
        self.page.mouse.move(*path[0])
        self.page.mouse.down()
        for point in path[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def touch(self, moments):
        """Each moment maps the fingers then on the glass to their places."""
        before = {}
        for now in [*moments, {}]:
            lifted = {finger: place for finger, place in before.items() if finger not in now}
            kind = "End" if lifted else "Move" if now.keys() == before.keys() else "Start"
            points = [{"id": n, "x": x, "y": y} for n, (x, y) in (lifted or now).items()]
            event = {"type": f"touch{kind}", "touchPoints": points}
            self._devtools.send("Input.dispatchTouchEvent", event)
            before = now

    def press(self, key):
        self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def compose(self, drafts, text):
        """As an input method does: drafts that it goes on changing, and then the text."""
        for draft in drafts:
            at = {"selectionStart": len(draft), "selectionEnd": len(draft)}
            self._devtools.send("Input.imeSetComposition", {"text": draft, **at})
        if text:
            self._devtools.send("Input.insertText", {"text": text})

    def screenshot(self):
        return self.page.screenshot()

    def pdf(self, width_mm, height_mm):
        return self.page.pdf(width=f"{width_mm}mm", height=f"{height_mm}mm")


class Firefox:
    KEYS = {  # noqa: RUF012
        "Backspace": "\ue003",
        "Tab": "\ue004",
        "Enter": "\ue006",
        "Escape": "\ue00c",
        "Space": " ",
        "ArrowLeft": "\ue012",
        "ArrowUp": "\ue013",
        "ArrowRight": "\ue014",
        "ArrowDown": "\ue015",
    }

    def __init__(self, folder, preferences=FIREFOX_OFFLINE):
        path = program("firefox-esr", "firefox")
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
        (folder / "user.js").write_text("".join(lines))
        self._process = subprocess.Popen(
            [path, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"],
            # Without the second, a release build ignores the setting of its settings server.
            env=os.environ | {"HOME": str(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.problems, self._sent, self._open = [], 0, ExitStack()
        try:
            address = f"ws://127.0.0.1:{self._port(folder)}/session"
            options = {"max_size": None, "open_timeout": PATIENCE, "ping_interval": None}
            self._socket = self._open.enter_context(connect(address, proxy=None, **options))
            self._ask("session.new", capabilities={})
            self._ask("session.subscribe", events=["log.entryAdded"])
            self._tab = self._ask("browsingContext.create", type="tab")["context"]
        except BaseException:
            self._process.kill()
            raise

    def _port(self, folder):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self._process.poll() is None:
            try:
                return json.loads((folder / "WebDriverBiDiServer.json").read_text())["ws_port"]
            except (OSError, ValueError):
                time.sleep(0.05)
        raise TimeoutError("Firefox did not start")

    def _ask(self, method, **parameters):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": parameters}))
        while (reply := json.loads(self._socket.recv(PATIENCE))).get("id") != self._sent:
            if reply.get("method") == "log.entryAdded":
                self.problems.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def _tell_tab(self, method, **parameters):
        return self._ask(method, context=self._tab, **parameters)

    def close(self):
        self._open.close()
        self._process.terminate()
        self._process.wait(PATIENCE)

    def resize(self, width, height):
        self._tell_tab("browsingContext.setViewport", viewport={"width": width, "height": height})

    def go(self, address):
        self._tell_tab("browsingContext.navigate", url=address, wait="complete")

    def reload(self):
        self._tell_tab("browsingContext.reload", wait="complete")

    def value(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def mouse(self, path):
        self._point("mouse", [{0: point} for point in path])

    def touch(self, moments):
        self._point("touch", moments)

    def _point(self, kind, moments):
        sources, pause = [], {"type": "pause"}
        for finger in sorted(set().union(*moments)):
            actions, before = [], None
            for place in [*(moment.get(finger) for moment in moments), None]:
                moves = place not in (None, before)
                move = moves and {"type": "pointerMove", "x": place[0], "y": place[1]}
                changes = bool(place) != bool(before)
                change = changes and {"type": "pointerDown" if place else "pointerUp", "button": 0}
                actions += [move or pause, change or pause]
                before = place
            source = {"type": "pointer", "id": f"{kind}{finger}", "actions": actions}
            sources.append(source | {"parameters": {"pointerType": kind}})
        self._tell_tab("input.performActions", actions=sources)

    def press(self, key):
        self.type(self.KEYS[key])

    def type(self, text):
        actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        source = {"type": "key", "id": "keys", "actions": actions}
        self._tell_tab("input.performActions", actions=[source])

    def screenshot(self):
        return base64.b64decode(self._tell_tab("browsingContext.captureScreenshot")["data"])

    def pdf(self, width_mm, height_mm):
        short, long = sorted((width_mm / 10, height_mm / 10))
        printed = self._tell_tab(
            "browsingContext.print",
            page={"width": short, "height": long},
            orientation="landscape" if width_mm > height_mm else "portrait",
        )
        return base64.b64decode(printed["data"])
