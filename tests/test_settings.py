import pytest

from icmkit.settings import Settings, SettingsError


def test_the_default_is_loopback():
    assert Settings.from_environment({"PATH": "/bin"}).host == "127.0.0.1"


def test_variables_are_read():
    settings = Settings.from_environment({"ICMKIT_PORT": " 9000", "ICMKIT_WORKERS": "3"})

    assert (settings.port, settings.workers) == (9000, 3)


def test_every_complaint_is_made_at_once():
    environment = {"ICMKIT_WORKER": "2", "ICMKIT_PORT": "70000", "ICMKIT_HOST": ""}

    with pytest.raises(SettingsError) as raised:
        Settings.from_environment(environment)

    assert str(raised.value).splitlines() == [
        "ICMKIT_WORKER is not a setting. Unset it, or did you mean ICMKIT_WORKERS?",
        "ICMKIT_HOST is ''. Give a host name or address, such as 127.0.0.1.",
        "ICMKIT_PORT is '70000'. Give a whole number from 0 to 65535.",
    ]
