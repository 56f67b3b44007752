import pytest

from eduguard_desktop.engine.guard import claims, literals
from eduguard_desktop.engine.guard.by_running import Runner, Verdict


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("`7 // 2` gives `3`.", "CONFIRMED"),
        ("7 / 2 is 3.", "REFUTED"),
        ("`'ab' * 2` evaluates to 'abab'.", "CONFIRMED"),
        ("`print(1, 2)` prints `1 2`.", "CONFIRMED"),
        ("`int('x')` raises a ValueError.", "CONFIRMED"),
        ("`int('x')` raises a TypeError.", "REFUTED"),
        ("You're correct that `x = x + 1` is impossible.", "REFUTED"),
        ("`fruit[len(fruit)]` is the last letter.", "REFUTED"),
        ("`fruit[len(fruit) - 1]` is the last letter.", "OPEN"),
        ("`7 // 2` gives `3` because Python dislikes halves.", "OPEN"),
        ("`random.randint(1, 6)` gives `6`.", "OPEN"),
        ("The `len()` function counts items.", "OPEN"),
    ],
)
def test_claims_about_python_are_run(sandbox, claim, verdict):
    assert Runner(sandbox).verdict(claim) is Verdict[verdict]


def test_a_claim_is_run_among_the_learners_names(sandbox):
    runner = Runner(sandbox, ["s = 'hello'"])
    assert runner.verdict("`s[1]` is `'e'`.") is Verdict.CONFIRMED
    assert runner.verdict("`s[1]` is `'h'`.") is Verdict.REFUTED


def test_the_sandbox_has_no_host_files_and_ends_runaways(sandbox, tmp_path):
    (tmp_path / "secret").write_text("key")
    assert sandbox.run(f"print(open({str(tmp_path / 'secret')!r}).read())").error
    assert sandbox.run("while True: pass").limit == "time"
    assert sandbox.run("while True: print('x')").limit == "output"
    assert sandbox.run("1 + 1").value == "2"


@pytest.mark.parametrize(
    ("sentence", "count"),
    [
        ("`break` leaves the loop early, while `continue` skips one pass.", 2),
        ("A list holds many values, and it can grow later.", 1),
        ("Write `a, b = 1, 2; c = 3` to assign three names.", 1),
    ],
)
def test_atomic_claims(sentence, count):
    assert len(claims.atomic(sentence)) == count


@pytest.mark.parametrize(
    ("claim", "agrees"),
    [
        ("`sorted` gives a new list that starts at index 0.", True),
        ("`sort` gives a new list.", False),
        ("The new list starts at index 1.", False),
        ("It can raise a KeyError.", False),
        ("`sorted` does not give a list.", False),
    ],
)
def test_what_is_exact_must_be_in_the_passage(claim, agrees):
    passage = "`sorted` will sort into a new list, counted from 0."
    assert literals.agree(claim, passage, "what does sort do") is agrees
