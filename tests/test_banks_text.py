"""Rich text keeps its meaning, and code within it keeps every character."""

import pytest

from eduguard_desktop.engine.authoring.banks.rich import Rich

LOOP = "```\nfor i in x:\n    print(i)\n```"


@pytest.mark.parametrize("form", ["html", "markdown", "plain", "moodle"])
@pytest.mark.parametrize(
    "code",
    [
        "a < b",
        "a<b and c>d",
        "a<b>c",
        "i<p",
        "<class 'int'>",
        "#include <stdio.h>",
        "x*y*z",
        "2**3**2",
        "2 ** 3 * 4",
        "__init__",
        "__name__ == '__main__'",
        "**",
        "*",
        "f(*args, **kwargs)",
        "f[0](x)",
        "a && b",
        'scanf("%d", &not_n)',
        "# note",
        "> 5",
        "1.",
        "_____ and _____",
        r"'a\n\tb'",
        "`<b>` and `*a*`",
    ],
)
def test_code_survives(form, code):
    assert Rich(code, form).part() == code
    assert Rich(f"What is {code} here?", form).stem() == f"What is {code} here?"


@pytest.mark.parametrize(
    ("form", "source", "expected"),
    [
        ("html", "<p>One\n <b>two</b></p><p>3<br>4 &lt; 5</p>", "One two\n3\n4 < 5"),
        ("html", "<p>Is <code>a  &lt; b</code> or <tt>c</tt>?</p>", "Is `a  < b` or `c`?"),
        ("html", "Run:<pre><code>for i in x:\n    print(i)\n</code></pre>", f"Run:\n{LOOP}"),
        ("html", "<pre>for i in x:<br>    <b>print</b>(i)</pre>", LOOP),
        ("html", "<p>for i in x:</p><p>&nbsp;&nbsp;&nbsp; print(i)</p>", LOOP),
        ("html", "Run:\n```python\nfor i in x:\n    print(i)\n```", f"Run:\n{LOOP}"),
        ("html", "<p>```</p><p>x</p><p>```</p>", "```\nx\n```"),
        ("html", '<ol type="i"><li><p>a</p></li><li>x = 1</li></ol>', "i. a\nii. x = 1"),
        ("html", "<ol start=3><li>a<ul><li>b</ul><li>c</ol>", "3. a\n• b\n4. c"),
        ("html", "<table><tr><th>x<th>y<tr><td><p>1</p><td>2</table>", "x | y\n1 | 2"),
        ("html", "2<sup>n-1</sup>, (10)<sub>2</sub>, 1<sup>st</sup>", "2^(n-1), (10)_2, 1st"),
        ("html", "<style>p {}</style><!-- note --><o:p>a</o:p>", "a"),
        ("html", "<p><b>a</b> element</p>", "a element"),
        ("markdown", "**Which** is _it_, [here](http://a.b)?", "Which is it, here?"),
        ("markdown", "Run:\n\n    for i in x:\n        print(i)", f"Run:\n{LOOP}"),
        ("markdown", "Run:\n\n    a * b * c\n\nWell?", "Run:\n```\na * b * c\n```\nWell?"),
        ("markdown", "Run:\n~~~py\nfor i in x:\n    print(i)\n~~~", f"Run:\n{LOOP}"),
        ("moodle", "A <b>b</b>\nfor i in x:\n    print(i)", f"A b\n{LOOP}"),
        ("moodle", "What does the <br> tag do?", "What does the <br> tag do?"),
        ("moodle", "<b>Is</b> p = &sum; `<i>x</i>`?", "Is p = &sum; `<i>x</i>`?"),
        ("plain", "Print\n  this:\n  *\n ***", "Print\nthis:\n  *\n ***"),
        ("plain", "<b>a</b> &lt; **b**", "<b>a</b> &lt; **b**"),
        ("plain", "Run: ```python\nfor i in x:\n    print(i)``` Well?", f"Run:\n{LOOP}\nWell?"),
        (
            "plain",
            "Given:\nx = 1\nif x = 2\nWhat is x?",
            "Given:\n```\nx = 1\nif x = 2\n```\nWhat is x?",
        ),
        ("plain", "Is it so?\nif you like, say why", "Is it so?\nif you like, say why"),
        ("plain", "দেখো:\nint main() {\n  int a;\n}", "দেখো:\n```\nint main() {\n  int a;\n}\n```"),
    ],
)
def test_markup_becomes_item_text(form, source, expected):
    assert Rich(source, form).stem() == expected
