"""A pupil at the web page, who sees cells and words and uses fingers, mouse and keys."""

import html
import io
import json

import pypdfium2
from PIL import Image

PHONE, SMALL_PHONE, PHONE_ON_SIDE = (390, 844), (320, 568), (844, 390)
TABLET, DESKTOP = (768, 1024), (1366, 768)
# Where the words of the usual test sheet lie.
CAT, COW, DOG, SEAL = ((0, 0), (0, 2)), ((0, 0), (2, 0)), ((3, 5), (1, 5)), ((4, 0), (4, 3))
SKIP_ANIMATIONS = "document.getAnimations().forEach((each) => each.finish())"


def middle_of(box):
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


class Player:
    def __init__(self, browser, path):
        self.browser, self.path, self.value = browser, path, browser.value

    def go(self, link=""):
        self.browser.go(self.path.as_uri() + link)
        self.settle()

    def settle(self):
        self.wait_until("document.body.dataset.ready === location.hash.slice(1)")

    def on_each_screen(self):
        """The same page, begun again at each size, which is far quicker than loading it."""
        for screen in (PHONE, TABLET, DESKTOP):
            self.resize(screen)
            self.value("startAgain(pile)")
            yield screen

    def resize(self, screen):
        self.browser.resize(*screen)
        height = "(game ? parseFloat(main.style.getPropertyValue('--height')) : innerHeight)"
        self.wait_until(f"{height} === {screen[1]}")

    def wait_until(self, condition):
        assert self.value(f"""(async () => {{
            const end = Date.now() + 30000;
            while (!({condition}) && Date.now() < end) await new Promise(requestAnimationFrame);
            return {condition};
        }})()"""), condition

    def each(self, selector, expression):
        """`expression` speaks of the element as `it`."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.value(f"{found}.map((it) => {expression})")

    def text(self, selector):
        return [" ".join(text.split()) for text in self.each(selector, "it.textContent")]

    def box(self, selector):
        return self.each(selector, "it.getBoundingClientRect().toJSON()")[0]

    def style(self, selector, name):
        return self.each(selector, f"getComputedStyle(it).getPropertyValue('{name}')")[0]

    def sees(self, selector):
        return any(self.each(selector, "it.checkVisibility({visibilityProperty: true})"))

    def can_touch(self, selector):
        """Whether its middle is on the screen with nothing over it."""
        x, y = self.middle(selector)
        return self.each(selector, f"it.contains(document.elementFromPoint({x}, {y}))")[0]

    def middle(self, selector):
        return middle_of(self.box(selector))

    @property
    def found(self):
        return self.text(".words .found .answer")

    def places(self, cells):
        """On the screen. Fractions of a row or column are allowed."""
        box = self.box("#cell-0-0")
        side = float(self.style("#stage", "--cell").removesuffix("px"))
        return [
            (round(box["x"] + (column + 0.5) * side), round(box["y"] + (row + 0.5) * side))
            for row, column in cells
        ]

    def drag(self, *cells):
        self.browser.mouse(self.places(cells))

    def slide(self, start, *cells):
        halfway = [(a + b) / 2 for a, b in zip(start, cells[0], strict=True)]
        self.fingers(*({0: cell} for cell in (start, halfway, *cells)))

    def tap(self, *cells):
        for cell in cells:
            self.fingers({0: cell})

    def fingers(self, *moments):
        """Each moment maps the fingers then on the glass to the cells under them."""
        places = iter(self.places([cell for moment in moments for cell in moment.values()]))
        self.browser.touch([{finger: next(places) for finger in moment} for moment in moments])

    def skip_animations(self):
        self.value(SKIP_ANIMATIONS)

    def click(self, selector):
        steps = f"{SKIP_ANIMATIONS}, it.scrollIntoView({{block: 'nearest'}})"
        box = self.each(selector, f"({steps}, it.getBoundingClientRect().toJSON())")[0]
        self.browser.mouse([middle_of(box)])

    def pan(self, button):
        """Presses an arrow, if it has anywhere left to go, and waits for the grid to stop."""
        if self.each(button, "it.ariaDisabled") == ["true"]:
            return
        self.value("void (window.stopped = false, frame.onscrollend = () => (stopped = true))")
        self.click(button)
        self.wait_until("stopped")

    def press(self, keys):
        for key in keys.split():
            self.browser.press(key)

    def type(self, text):
        self.browser.type(text)

    @property
    def count(self):
        return self.text("#count")[0]

    @property
    def focus(self):
        return self.value("document.activeElement.id")

    def picture(self):
        return Image.open(io.BytesIO(self.browser.screenshot())).convert("RGB")

    def printed(self, millimetres):
        return pypdfium2.PdfDocument(self.browser.pdf(*millimetres))


class FramedPlayer(Player):
    """At a page that fills a frame of another, as on a learning platform."""

    def __init__(self, browser, path):
        super().__init__(browser, path)
        inside = "(({{document, location, getComputedStyle}}) => ({}))(frames[0])"
        self.value = lambda expression: browser.value(inside.format(expression))

    def settle(self):
        self.wait_until("document.body?.dataset.ready !== undefined")


def framed(page, script="", attributes=""):
    """`script` runs in the host before the frame loads."""
    style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
    frame = f'<iframe style="{style}" {attributes} srcdoc="{html.escape(page.decode())}"></iframe>'
    return f'<!doctype html><meta charset="utf-8"><script>{script}</script>{frame}'.encode()
