"""One question of any type as a teacher edits it: plain data, which is stored as JSON."""

from eduguard_desktop.engine.authoring.written import making, unmaking
from eduguard_desktop.engine.authoring.written.content import Case, Content, Filling, Gap, Part
from eduguard_desktop.engine.authoring.written.kinds import Type, type_of
from eduguard_desktop.engine.items.model import Authored

__all__ = ["Case", "Filling", "Gap", "Part", "Type", "Written", "type_of"]

_COMBINED = ("i, ii", "i, iii", "ii, iii", "i, ii, iii")


class Written(Content):
    name: str = ""
    topic: str = ""
    hints: tuple[str, ...] = ()

    @classmethod
    def of(cls, authored: Authored) -> Written:
        """Parts are in the bank's order, by which twins are paired."""
        content = unmaking.content(authored.question, authored.key)
        return cls(**dict(content), name=authored.name, topic=authored.topic, hints=authored.hints)

    @classmethod
    def blank(cls, type: Type) -> Written:
        """With as many empty rows as such a question usually has."""
        match type:
            case Type.COMBINATION:
                return cls(type=type, parts=tuple(Part(text=text) for text in _COMBINED))
            case Type.TRUE_FALSE:
                return cls(type=type, parts=(Part(text="True"), Part(text="False")))
            case Type.SHORT | Type.NUMERIC:
                return cls(type=type, parts=(Part(right=True),))
            case Type.PROGRAM:
                return cls(type=type, tests=(Case(), Case(hidden=True)))
            case Type.GAPS | Type.ESSAY:
                return cls(type=type)
            case _:
                return cls(type=type, parts=(Part(),) * 4)

    def authored(self) -> Authored:
        """Rows and hints that are wholly empty do not count. Raises `Unusable`."""
        hints = tuple(filter(None, map(making.tidy, self.hints)))
        name, topic = making.tidy(self.name), making.tidy(self.topic)
        return Authored(*making.made(self), name, topic, hints)
