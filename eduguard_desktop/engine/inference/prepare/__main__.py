"""`python -m ...prepare NAME SOURCE TARGET` converts one model and prints its drift."""

import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

from eduguard_desktop.engine.inference import catalog

if __name__ == "__main__":
    model, source, target = catalog.models()[sys.argv[1]], Path(sys.argv[2]), Path(sys.argv[3])
    with redirect_stdout(sys.stderr):
        kind = "generator" if model.role == "generator" else "encoders"
        converter = import_module(f"{__package__}.{kind}")
        converter.convert(model, source, target)
        drift = converter.drift(model, source, target)
    print(drift)
