"""The `eduguard` command. Each part imports what it needs, so that each starts quickly."""

import multiprocessing
import sys
from pathlib import Path
from typing import Annotated

import typer

from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.translation import tr

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
models = typer.Typer(rich_markup_mode=None)
app.add_typer(models, name="models")


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    course: Annotated[Path | None, typer.Option(help="Open this folder of notes.")] = None,
) -> None:
    """An offline programming tutor. With no command, opens the window."""
    if context.invoked_subcommand is None:
        from eduguard_desktop.app import run

        raise typer.Exit(run(course))


@app.command()
def rehearse(
    folder: Annotated[Path, typer.Argument(help="A course's source folder.")],
    no_model: Annotated[bool, typer.Option("--no-model", help="Load no models.")] = False,
) -> None:
    """Try a course: one JSON step a line in, one JSON reply a line out."""
    from eduguard_desktop.rehearse import rehearse

    rehearse(folder, not no_model, sys.stdin.buffer, sys.stdout.buffer)


@app.command()
def doctor() -> None:
    """Say what this PC can run, and what to do about the rest."""
    from eduguard_desktop.doctor import examine

    fine = True
    for finding in examine():
        print(f"[{tr('ok') if finding.fine else tr('problem')}] {finding.subject}: {finding.text}")
        fine = fine and finding.fine
    raise typer.Exit(0 if fine else 1)


@models.callback(invoke_without_command=True)
def show(context: typer.Context) -> None:
    """Download, import or choose models. With no command, lists them and offers the download."""
    if context.invoked_subcommand is not None:
        return
    from eduguard_desktop.engine.inference import library, provision

    status = provision.status()
    if status.plan is None:
        raise Problem(status.text)
    print(tr("Tier: {name}", name=status.plan.tier.name))
    for model in status.plan.models:
        state = library.state(model).name.lower()
        print(
            f"  {model.role:10} {model.name:18} {state:8} {model.licence} {model.notice}".rstrip()
        )
    if status.plan.own_generator:
        print(f"  {'generator':10} {status.plan.own_generator}")
    if status.standing is provision.Standing.LACKING:
        print(status.text)
        if sys.stdin.isatty() and typer.confirm(tr("Download them now?")):
            download()
        else:
            print(tr("Run `eduguard models download`, or `eduguard models import FOLDER`."))


@models.command()
def download(
    names: Annotated[
        list[str] | None, typer.Argument(help="Catalog names. By default, what this PC uses.")
    ] = None,
) -> None:
    """Download and prepare the models, going on from any earlier try."""
    from eduguard_desktop.engine.inference import provision

    if not names and (text := provision.status().text):
        print(text, file=sys.stderr)
    provision.fetch(ProgressLines(), names or (), thorough=True)
    print(tr("The models are ready."))


@models.command("import")
def import_(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)]) -> None:
    """Install the models in FOLDER, such as another PC's `models` folder on a USB stick."""
    from eduguard_desktop.engine.inference import library

    for model in library.import_from(folder, ProgressLines()):
        print(tr("{name} is ready.", name=model.name))


@models.command()
def use(
    tier: Annotated[str | None, typer.Option(help="full or lab.")] = None,
    generator: Annotated[Path | None, typer.Option(help="Any chat model's GGUF file.")] = None,
) -> None:
    """Choose a tier or a generator. What is not named goes back to being picked for this PC."""
    from eduguard_desktop.engine.inference import plan

    plan.use(tier, generator)
    print(tr("Saved. The app will use this from its next question."))


def main() -> None:
    multiprocessing.freeze_support()
    try:
        app()
    except BrokenPipeError:
        sys.exit(1)
    except (Problem, OSError) as error:
        sys.exit(in_words(error))
