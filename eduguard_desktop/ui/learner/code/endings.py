"""Says how a run ended."""

from eduguard_desktop.engine.sandbox.model import Run
from eduguard_desktop.ui import theme
from eduguard_desktop.ui.learner.code.console import Console
from eduguard_desktop.ui.live import tr


def tell(console: Console, run: Run) -> None:
    """In the compiler's or Python's own words."""
    for line, text in run.warnings:
        console.remark(tr("Warning, line {line}: {text}", line=line, text=text))
    if run.error:
        console.remark(": ".join(filter(None, (run.error, run.message))), theme.WRONG)
    elif run.limit:
        console.remark(tr("Stopped."))
    elif run.status:
        console.remark(tr("Finished, with exit status {status}.", status=run.status))
    else:
        console.remark(tr("Finished."))
