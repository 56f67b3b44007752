"""A bundle in format 1 with an item of every type, which every later version must open."""

from pathlib import Path

from eduguard_desktop.engine.school.bundles import contents, envelope
from eduguard_desktop.engine.school.school_file import SchoolFile

FOLDER = Path(__file__).parent / "formats"
PASSPHRASE = "river boats at dawn"


def opened():
    school = SchoolFile.read(FOLDER / "school-1.egschool")
    bundle = envelope.verified(envelope.fetched(FOLDER / "course-1.egcourse"), school.roll.school)
    return contents.unpacked(bundle.contents(school.key(PASSPHRASE).lab))
