"""A staff PC and a lab PC of one school, each with a data folder of its own."""

import os
from contextlib import contextmanager
from unittest import mock

from eduguard_desktop.engine.authoring import publishing
from eduguard_desktop.engine.authoring.build import survey
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.school import office
from eduguard_desktop.engine.school.bundles import installed
from eduguard_desktop.engine.school.desk import Desk

PASSPHRASE, PASSWORD = "river boats at dawn", "chalk and duster"


def on(home):
    return mock.patch.dict(os.environ, EDUGUARD_HOME=str(home))


@contextmanager
def desk_on(home):
    with on(home):
        desk = Desk()
        desk.standing = desk.open()
        try:
            yield desk
        finally:
            desk.release()


class School:
    def __init__(self, root, name="Riverside School"):
        self.root, self.staff_pc, self.lab_pc = root, root / "staff", root / "lab"
        self.stick = root / "stick"
        self.stick.mkdir(parents=True)
        with on(self.staff_pc):
            self.head = office.create(name, PASSPHRASE, PASSPHRASE)
            self.teacher = self.head.add_teacher("Teacher One", PASSWORD, PASSWORD)
            self.file = self.head.export(root)
        with desk_on(self.lab_pc) as desk:
            desk.join(self.file, PASSPHRASE)
            self.lab = desk.lab

    def sign(self, folder, target=None, teacher=None, **options):
        with on(self.staff_pc):
            found, signer = survey(folder, Checks.NONE), teacher or self.teacher
            options = {"use_models": False} | options
            return publishing.publish(found, signer, target or self.stick, id, **options).file

    def install(self, file, report=id):
        with on(self.lab_pc):
            return installed.course(self.lab, installed.install(self.lab, file, report).about.id)
