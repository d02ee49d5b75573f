"""The editor's page, worked as a user would. Points are millimetres on the card."""

import base64

from playwright.sync_api import expect

SETTLED = """() => new Promise((resolve, reject) => {
  const editor = document.getElementById("editor");
  const isIdle = () => !editor.hidden && editor.ariaBusy === "false";
  const look = () => (isIdle() ? resolve() : setTimeout(look, 10));
  setTimeout(look);
  setTimeout(() => reject(new Error("the editor stayed busy")), 60000);
})"""
UNDO_ALL_BUT_ONE = """async () => {
  const { send } = await import("/workflow/edit/page/server.js");
  while ((await send("/undo", {})).undo);
  await send("/undo", { redo: true });
}"""


class EditorPage:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def settle(self):
        """Wait until every change that was asked for is saved and shown."""
        self.page.evaluate(SETTLED)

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
        return self.page.locator(f'[role=treeitem][aria-label="{name}"]')

    def select(self, first, *others):
        self.layer(first).click()
        for name in others:
            self.layer(name).click(modifiers=["Shift"])

    def control(self, label):
        self.settle()
        return self.page.locator(f'[aria-label="{label}"]')

    def button(self, name):
        """Asking by role would cost more than the click does."""
        self.settle()
        return self.page.locator(
            f'//button[@aria-label="{name}" or not(@aria-label) and .="{name}"]'
        )

    def type(self, label, text):
        self.control(label).fill(text)
        self.page.keyboard.press("Enter")

    def drop_files(self, files, x, y):
        script = """([files, x, y]) => {
          const dataTransfer = new DataTransfer();
          for (const [name, data] of files) {
            const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], name));
          }
          const about = { dataTransfer, clientX: x, clientY: y, bubbles: true };
          document.elementFromPoint(x, y).dispatchEvent(new DragEvent("drop", about));
        }"""
        encoded = [[name, base64.b64encode(data).decode()] for name, data in files.items()]
        self.page.evaluate(script, [encoded, *self.at(x, y)])

    def show(self, uid):
        tile = self.page.locator(f'.tile[data-card="{uid}"]')
        tile.click()
        expect(tile).to_have_attribute("aria-current", "true")

    def undo_all(self):
        """The page draws only the last step, which saves most of the time."""
        self.settle()
        if self.page.is_enabled("#history button"):
            self.page.evaluate(UNDO_ALL_BUT_ONE)
            self.page.dispatch_event("#history button", "click")
            self.settle()

    def _middle(self, locator):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
