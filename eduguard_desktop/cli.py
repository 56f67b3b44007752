"""The `eduguard` command. Each part imports what it needs, so that each starts quickly."""

import io
import multiprocessing
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from eduguard_desktop import translation
from eduguard_desktop.commands import bundle, school
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.translation import later, tr
from eduguard_desktop.values import Language

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
models = typer.Typer(rich_markup_mode=None)
app.add_typer(models, name="models")
app.add_typer(school.app, name="school")
app.add_typer(bundle.app, name="bundle")


@app.callback(
    invoke_without_command=True,
    help=later("An offline programming tutor. With no command, opens the window."),
)
def window(
    context: typer.Context,
    course: Annotated[Path | None, typer.Option(help=later("Open this folder of notes."))] = None,
) -> None:
    if context.invoked_subcommand is None:
        from eduguard_desktop.app import run

        raise typer.Exit(run(course))


@app.command(help=later("Try a course: one JSON step a line in, one JSON reply a line out."))
def rehearse(
    folder: Annotated[Path, typer.Argument(help=later("A course's source folder."))],
    no_model: Annotated[bool, typer.Option("--no-model", help=later("Load no models."))] = False,
) -> None:
    from eduguard_desktop.rehearse import rehearse

    translation.use(Language.ENGLISH)  # A script's replies must not depend on this PC's settings.
    rehearse(folder, not no_model, sys.stdin.buffer, sys.stdout.buffer)


@app.command(help=later("Say what this PC can run, and what to do about the rest."))
def doctor() -> None:
    from eduguard_desktop.doctor import examine

    fine = True
    for finding in examine():
        print(f"[{tr('ok') if finding.fine else tr('problem')}] {finding.subject}: {finding.text}")
        fine = fine and finding.fine
    raise typer.Exit(0 if fine else 1)


@models.callback(
    invoke_without_command=True,
    help=later(
        "Download, import or choose models. With no command, lists them and offers the download."
    ),
)
def show(context: typer.Context) -> None:
    if context.invoked_subcommand is not None:
        return
    from eduguard_desktop.engine.inference import library, provision
    from eduguard_desktop.engine.inference.library import State

    status = provision.status()
    if status.plan is None:
        raise Problem(status.text)
    print(tr("Tier: {name}", name=status.plan.tier.name))
    states = {State.READY: tr("ready"), State.MISSING: tr("missing"), State.DAMAGED: tr("damaged")}
    roles = {
        "generator": tr("generator"),
        "verifier": tr("verifier"),
        "embedder": tr("embedder"),
        "ranker": tr("ranker"),
    }
    for model in status.plan.models:
        role, state = roles[model.role], states[library.state(model)]
        print(f"  {role:10} {model.name:18} {state:8} {model.licence} {model.notice}".rstrip())
    if status.plan.own_generator:
        print(f"  {roles['generator']:10} {status.plan.own_generator}")
    if status.standing is provision.Standing.LACKING:
        print(status.text)
        if sys.stdin.isatty() and typer.confirm(tr("Download them now?")):
            download()
        else:
            print(tr("Run `eduguard models download`, or `eduguard models import FOLDER`."))


@models.command(help=later("Download and prepare the models, going on from any earlier try."))
def download(
    names: Annotated[
        list[str] | None,
        typer.Argument(help=later("Catalog names. By default, what this PC uses.")),
    ] = None,
) -> None:
    from eduguard_desktop.engine.inference import provision

    if not names and (text := provision.status().text):
        print(text, file=sys.stderr)
    provision.fetch(ProgressLines(), names or (), thorough=True)
    print(tr("The models are ready."))


@models.command(
    "import",
    help=later(
        "Install the models in FOLDER, such as another PC's `models` folder on a USB stick."
    ),
)
def import_(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)]) -> None:
    from eduguard_desktop.engine.inference import library

    for model in library.import_from(folder, ProgressLines()):
        print(tr("{name} is ready.", name=model.name))


@models.command(
    help=later(
        "Choose a tier or a generator. What is not named goes back to being picked for this PC."
    )
)
def use(
    tier: Annotated[str | None, typer.Option(help=later("full or lab."))] = None,
    generator: Annotated[
        Path | None, typer.Option(help=later("Any chat model's GGUF file."))
    ] = None,
) -> None:
    from eduguard_desktop.engine.inference import plan

    plan.use(tier, generator)
    print(tr("Saved. The app will use this from its next question."))


def _use_the_pcs_language() -> None:
    """Settings that cannot be read are left for the command that needs them to report."""
    from eduguard_desktop.store import settings

    with suppress(Problem, OSError):
        translation.use(settings.load().language)
    for stream in (sys.stdout, sys.stderr):
        if translation.language() is Language.BANGLA and isinstance(stream, io.TextIOWrapper):
            # Windows gives a redirected stream a code page that has no Bangla.
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _translate_help(part: object) -> None:
    """The help is declared on import, before the language is known."""
    if isinstance(part, TyperGroup | TyperCommand | TyperOption | TyperArgument) and part.help:
        part.help = tr(part.help)
    for inner in (*getattr(part, "params", ()), *getattr(part, "commands", {}).values()):
        _translate_help(inner)


def main() -> None:
    multiprocessing.freeze_support()
    _use_the_pcs_language()
    command = typer.main.get_command(app)
    _translate_help(command)
    try:
        command()
    except BrokenPipeError:
        sys.exit(1)
    except (Problem, OSError) as error:
        sys.exit(in_words(error))
