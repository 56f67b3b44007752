"""Takes a test through the sign-in page as a learner would go."""

PASSWORD = "mango season"
PATIENCE = 20_000


def at_the_form(qtbot, page):
    """Wait for a page that has been started to open the PC."""
    qtbot.waitUntil(lambda: page.form in (page.returning, page.joining), timeout=PATIENCE)


def sign_up(qtbot, page, name="Rafi", password=PASSWORD):
    at_the_form(qtbot, page)
    if page.form is page.returning:
        page.form.buttons[1].click()
    page.new_name.setText(name)
    page.new_password.setText(password)
    page.new_again.setText(password)
    return _submit(qtbot, page)


def sign_in(qtbot, page, name="Rafi", password=PASSWORD):
    at_the_form(qtbot, page)
    page.names.setEditText(name)
    page.password.setText(password)
    return _submit(qtbot, page)


def _submit(qtbot, page):
    with qtbot.waitSignal(page.signed_in, timeout=PATIENCE) as signal:
        page.form.buttons[0].click()
    return signal.args[0]
