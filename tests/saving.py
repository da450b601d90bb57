"""Help for tests of files: the ways people save them, and what Raven says of bad ones."""

import multiprocessing
import re
import sys
from pathlib import Path

import pytest

from raven.files.errors import InputError


def _indent(text, unit):
    return re.sub(r"(?m)^(  )+", lambda spaces: unit * (len(spaces[0]) // 2), text)


# Each turns a clean file, indented by two spaces, into one that means the same.
WAYS_TO_SAVE = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "indented with tabs": lambda text: _indent(text, "\t"),
    "indented by four": lambda text: _indent(text, "    "),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "trailing tabs": lambda text: text.replace("\n", "\t\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n \n\t\n"),
    "no last newline": str.rstrip,
    "comments": lambda text: "# 注释 é\n" + text.replace("\n", " # note\n\t# more\n"),
    "document markers": lambda text: f"---\n{text}...\n",
    "upper case": str.upper,
    "hyphens for underscores": lambda text: text.replace("_", "-"),
    "quoted numbers": lambda text: re.sub(r"(?<=: )([\d.]+)", r'"\1"', text),
    "exponents": lambda text: re.sub(r"(?<=: )([\d.]+)", r"\g<1>e0", text),
    "a version": lambda text: "version: 1\n" + text,
}


def refusal(load, *arguments):
    """The messages of the InputError that the call must raise."""
    with pytest.raises(InputError) as caught:
        load(*arguments)
    return str(caught.value).splitlines()


def under_caps(load, *arguments, megabytes=300, seconds=15):
    """Call `load` in a process that is killed if it takes more memory or CPU time. Give its refusal, or ""."""
    if sys.platform != "linux":
        pytest.skip("caps on memory and time need Linux")
    import resource

    def run():
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + megabytes * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)
        try:
            load(*arguments)
        except InputError as error:
            sender.send(str(error))
        else:
            sender.send("")

    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=run)
    child.start()
    sender.close()
    try:
        assert receiver.poll(3 * seconds), "the load hung"
        return receiver.recv()
    except EOFError:
        pytest.fail("the load crashed, or ran out of memory or time")
    finally:
        child.kill()
        child.join()
