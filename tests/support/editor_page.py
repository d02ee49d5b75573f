"""The editor's page, worked as a user would. Points are millimetres on the card."""

import base64

from playwright.sync_api import expect


class EditorPage:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def settle(self):
        """Wait until every change that was asked for is saved and shown."""
        self.page.wait_for_selector("#editor[aria-busy=false]")

    def text(self, name):
        self.settle()
        return (self.folder / name).read_text(encoding="utf-8")

    def at(self, x, y):
        self.settle()
        script = (
            "(marks, [x, y]) => new DOMPoint(x, y).matrixTransform(marks.getScreenCTM()).toJSON()"
        )
        point = self.page.eval_on_selector("#marks", script, [x, y])
        return point["x"], point["y"]

    def click(self, x, y):
        self.page.mouse.click(*self.at(x, y))

    def hold(self, start, end):
        """Press and move. Each end is a point, or else a locator."""
        start, end = (
            self.at(*one) if isinstance(one, tuple) else self._middle(one) for one in (start, end)
        )
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)

    def drag(self, start, end):
        self.hold(start, end)
        self.page.mouse.up()

    def layer(self, name):
        self.settle()
        return self.page.get_by_role("treeitem", name=name, exact=True)

    def select(self, first, *others):
        self.layer(first).click()
        for name in others:
            self.layer(name).click(modifiers=["Shift"])

    def control(self, label):
        self.settle()
        return self.page.get_by_label(label, exact=True)

    def button(self, name):
        self.settle()
        return self.page.get_by_role("button", name=name, exact=True)

    def type(self, label, text):
        self.control(label).fill(text)
        self.page.keyboard.press("Enter")

    def drop_file(self, name, data, x, y):
        script = """([name, data, x, y]) => {
          const dataTransfer = new DataTransfer();
          const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
          dataTransfer.items.add(new File([bytes], name));
          const about = { dataTransfer, clientX: x, clientY: y, bubbles: true };
          document.elementFromPoint(x, y).dispatchEvent(new DragEvent("drop", about));
        }"""
        self.page.evaluate(script, [name, base64.b64encode(data).decode(), *self.at(x, y)])

    def show(self, uid):
        tile = self.page.locator(f'.tile[data-card="{uid}"]')
        tile.click()
        expect(tile).to_have_attribute("aria-current", "true")

    def undo_all(self):
        while self.button("Undo").is_enabled():
            self.button("Undo").click()

    def _middle(self, locator):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
