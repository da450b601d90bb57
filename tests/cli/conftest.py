import pytest

from raven import cli


@pytest.fixture
def raven(write, capsys):
    """Run the command in this process, in an empty folder; give its status, output and error output."""

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            cli.main(words)
        return (ended.value.code, *capsys.readouterr())

    return run
