"""The terminal table under Textual's pilot, read as a person would: as lines of text."""

import asyncio
from contextlib import asynccontextmanager

from elevator.terminal.app import TableApp
from elevator.terminal.hand import has_move
from elevator.terminal.remote import RemoteClient


class Screen:
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def until(self, condition):
        for _ in range(750):
            if condition():
                return
            await asyncio.sleep(0.04)
        raise AssertionError(self.text)

    async def shows(self, *words):
        await self.until(lambda: all(word in self.text for word in words))

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def click(self, words):
        """On their lowest occurrence."""
        await self.shows(words)
        row, line = [(row, line) for row, line in enumerate(self.lines) if words in line][-1]
        await self.pilot.click(offset=(line.index(words) + 1, row))

    async def move(self):
        """The first legal one, by keyboard. False once the game is over."""
        await self.until(
            lambda: self.app.view and (has_move(self.app.view) or self.app.view.phase == "finished")
        )
        view = self.app.view
        if view.phase == "finished":
            return False
        await self.press("enter", "enter")
        if "Name the suit" in self.text:
            await self.press("enter", "enter")
        await self.until(lambda: self.app.view.version > view.version)
        return True


@asynccontextmanager
async def screen_of(line):
    app = TableApp(line)
    async with app.run_test(size=(80, 24)) as pilot:
        yield Screen(app, pilot)


def link_of(seat):
    return f"{seat.server.url}/t/{seat.code}" + (f"#seat={seat.token}" if seat.token else "")


def seated(seat):
    return screen_of(RemoteClient(link_of(seat)))
