"""Finds the icon that a name means."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property

from cardgen.diagnostics import Report, did_you_mean
from cardgen.frame.model import Font, Picture
from cardgen.layout.icons import symbols
from cardgen.layout.icons.bundled import FONT_AWESOME, MATERIAL, IconSet, OwnDrawings, ZippedSet
from cardgen.layout.icons.declared import Declaration, Declared, restyled
from cardgen.layout.icons.emoji import EmojiSet
from cardgen.layout.icons.icon import Icon
from cardgen.layout.icons.synonyms import SYNONYMS
from cardgen.layout.pictures import Pictures
from cardgen.load.names import slug
from cardgen.load.project import Project

_GROUND = "symbol"  # An icon declared by this name replaces the disc of {2} and {X}.
_MAX_NAME = 80
_MAX_WORDS = 8  # A longer text is no title, so `for_words` reads no further.
_MAX_HINTS = 30  # Each compares a name with some 10,000 others.
# These are icons of something else in the bundled sets, such as the "at" sign.
_FILLERS = frozenset("all and at de et for from in it more of om on pi the to up with".split())


class Icons:
    """Every icon that a project can name. `name in icons` holds for those that it names well."""

    def __init__(
        self,
        project: Project,
        pictures: Pictures,
        report: Report,
        rich_text: bool,
        label_font: Callable[[], Font],
    ) -> None:
        self._report, self._label_font = report, label_font
        self._rich_text = rich_text
        self.own, self.emoji = OwnDrawings(pictures), EmojiSet(pictures)
        self.bundled: dict[str, IconSet] = {
            "cardgen": self.own,
            "fa": ZippedSet(FONT_AWESOME),
            "mdi": ZippedSet(MATERIAL),
            "emoji": self.emoji,
        }
        node = project.sections.get("icons")
        self.declared = Declared(node, project.files, pictures, report, rich_text)
        self._named = dict(self.declared.files)
        self._spellings = {slug(name, name): name for name in self._named}
        self.used: set[str] = set()  # These are the files of the icons that were set.
        self._found: dict[str, Icon | None] = {}
        self._hints: dict[str, str | None] = {}
        self._own_hint = cache(
            lambda name: did_you_mean(name, sorted({*self._named, *self.own.names}))
        )
        self._guesses: dict[str, str] = {}
        # An alias names a set's icon, never another alias, so that their order does not matter.
        self._named |= {name: self._alias(d) for name, d in self.declared.aliases.items()}
        self._spellings |= {slug(name, name): name for name in self.declared.aliases}
        self._found.clear()

    def __contains__(self, name: str) -> bool:
        return name in self._named or self.get(name) is not None

    def get(self, name: str) -> Icon | None:
        if name in self._named:
            return self._named[name]
        if name not in self._found:
            self._found[name] = self._find(name.strip()) if len(name) <= _MAX_NAME else None
        return self._found[name]

    def in_text(self, name: str) -> bool:
        """Tell whether {name} prints an icon. Without `rich_text`, only the first few names do."""
        if name in self._named or name in self.own.names:
            return True
        if self._rich_text:
            return name in self
        return self._in_declared_sets(name) is not None

    def add(self, picture: Picture) -> str:
        """Return a name by which a Span can show any picture as an icon."""
        self._named.setdefault(picture.digest, Icon(picture))
        return picture.digest

    def for_words(self, text: str) -> str:
        """Return the name of the icon for a word or a title, or "" if none suits it.

        The whole text is tried first, and then its words from the last, so "Fire Dragon" is a
        dragon, and "Sword of Fire" a sword.
        """
        text = text.strip().removeprefix("{").removesuffix("}")
        if text not in self._guesses:
            words = slug(text, "").partition("-of-")[0].split("-")[:_MAX_WORDS]
            words = [word for word in words if len(word) > 2 and word not in _FILLERS]
            names = [text, *(word for word in reversed(words) if not word.isdigit())]
            self._guesses[text] = next((name for name in names if name and self.get(name)), "")
        return self._guesses[text]

    def hint(self, name: str, in_text: bool = False) -> str | None:
        """Name the nearest icon. With *in_text*, it is one that {name} would print."""
        if in_text and not self._rich_text:
            return self._own_hint(name)
        if name not in self._hints and len(self._hints) < _MAX_HINTS:
            common = sorted({*self._named, *self.own.names, *SYNONYMS})
            alike = (other for other in self._all_names if other[:1] == name[:1].lower())
            self._hints[name] = did_you_mean(name, common) or did_you_mean(name, alike)
        return self._hints.get(name)

    @cached_property
    def _all_names(self) -> list[str]:
        sets = [*self.declared.sets.values(), *self.bundled.values()]
        return sorted({name for icons in sets for name in icons.names})

    def _alias(self, declaration: Declaration) -> Icon | None:
        name, source, where = declaration[:3]
        icon = self._in_any_set(source or name) or self._symbol(source or name)
        if icon is None and not source:
            self._report.add("missing-key", where, "'src' is missing", "Add 'src:'.")
        elif icon is None:
            message = f"expected a picture or a built-in icon, found '{source[:60]}'"
            hint = self.hint(source) or "Give a path, such as art/icons/fire.svg, or art/icons/."
            self._report.add("bad-value", where, message, hint)
        return icon and restyled(icon, declaration)

    def _find(self, name: str) -> Icon | None:
        if symbols.ALONE.fullmatch(name) and not self._in_declared_sets(name):
            return self._named.get(name.upper()) or self._symbol(name)
        # A project's own {coin} also serves for {Coins}, before a set's icon of that name.
        for form in _forms(name):
            if form in self._spellings:
                return self._named.get(self._spellings[form])
        return self._in_any_set(name) or self._symbol(name)

    def _in_any_set(self, name: str) -> Icon | None:
        if icon := self._in_declared_sets(name) or self.emoji.of_characters(name):
            return icon
        if ":" in name:
            prefix, _, rest = name.partition(":")
            icons, rest = self.bundled.get(prefix.strip().lower()), slug(rest, "")
            return icons.icon(rest) if icons and rest in icons.names else None
        # Each form is tried in every one-colour set first, since an emoji would stand out.
        for sets in (("cardgen", "", "fa", "mdi"), ("emoji",)):
            for form in _forms(name):
                for key in sets:
                    if not key and form in SYNONYMS:
                        return self.get(SYNONYMS[form])
                    if key and form in self.bundled[key].names:
                        return self.bundled[key].icon(form)
        return None

    def _in_declared_sets(self, name: str) -> Icon | None:
        sets = self.declared.sets
        if not sets:
            return None
        prefix, colon, rest = name.rpartition(":")
        chosen = [icons for key, icons in sets.items() if not colon or key == slug(prefix, "")]
        for form in _forms(rest):
            for icons in chosen:
                if form in icons.names:
                    return icons.icon(form)
        return None

    def _symbol(self, name: str) -> Icon | None:
        ground_name, colon, label = (part.strip() for part in name.rpartition(":"))
        if not colon and symbols.ALONE.fullmatch(label):
            ground, label = self._named.get(_GROUND) or symbols.DISC, label.upper()
        elif ground_name and symbols.ON_GROUND.fullmatch(label):
            found = self.get(ground_name)
            if found is None or isinstance(found, symbols.Symbol):
                return None
            ground = found
        else:
            return None
        return symbols.symbol(ground, label, self._label_font())


def _forms(name: str) -> Iterator[str]:
    """Yield a name as the sets spell it, and then the singulars that it may be the plural of."""
    # Signs are no part of a name, so "{a, b}" and "{wood!}" are not taken for one.
    if not name.replace("-", "").replace("_", "").replace(" ", "").replace("'", "").isalnum():
        return
    yield (word := slug(name, name))
    for ending, singular in (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")):
        if word.endswith(ending) and len(word) > len(ending) + 1 and not word.endswith("ss"):
            yield word.removesuffix(ending) + singular
