"""The other ways to grade a folder of NAME.in and NAME.out. Each gives the seconds that it took."""

import shutil
import subprocess
import uuid
from collections.abc import Callable
from pathlib import Path

from measure import seconds, shell

Peer = Callable[[Path, Path], float]


def loop(run: str, tests: Path) -> float:
    return shell(f'for t in {tests.name}/*.in; do {run} < "$t" > "$RAM/got"; '
                 'cmp "$RAM/got" "${t%.in}.out"; done', tests.parent)


def bash_loop(program: Path, tests: Path) -> float:
    return loop(f"./{program.name}", tests)


def bubblewrap(program: Path, tests: Path) -> float:
    return loop("bwrap --unshare-all --ro-bind /usr /usr --ro-bind-try /lib /lib "
                f"--ro-bind-try /lib64 /lib64 --ro-bind {program.name} /program /program", tests)


def isolate(program: Path, tests: Path) -> float:
    box = subprocess.check_output(["isolate", "--init"], text=True).strip()
    try:
        shutil.copy(program, Path(box) / "box" / "program")
        return loop("isolate --silent --time=2 --mem=262144 --run -- ./program", tests)
    finally:
        seconds("isolate", "--cleanup")


def oj(program: Path, tests: Path) -> float:
    return seconds("oj", "test", "--silent", "--command", program, "--directory", tests)


def bapctools(program: Path, tests: Path) -> float:
    """The tests and the program's source are made into a package first, which is not timed."""
    package = tests.parent / "contest" / tests.name.replace("-", "")
    if not package.exists():
        (package / "data/secret").mkdir(parents=True)
        (package / "submissions/accepted").mkdir(parents=True)
        for path in tests.iterdir():
            (package / "data/secret" / path.name.replace(".out", ".ans")).hardlink_to(path)
        shutil.copy(Path(__file__).parent / "programs" / f"{program.name}.cpp",
                    package / "submissions/accepted")
        (package / "problem.yaml").write_text(
            "problem_format_version: 2025-09\nname: {en: Sum}\nlimits: {time_limit: 2}\n"
            f"uuid: {uuid.uuid4()}\n")
        (package / "statement").mkdir()
        (package / "statement/problem.en.tex").write_text("\\problemname{Sum}\n")
        bapctools(program, tests)
    return seconds("bt", "run", "--no-generate", "--no-bar", "--jobs", "1", folder=package)


def available() -> dict[str, Peer]:
    """isolate, oj and bt join in if they are on PATH."""
    optional: list[tuple[str, str, Peer]] = [
        ("isolate", "isolate, with cmp", isolate), ("oj", "oj, no sandbox", oj),
        ("bt", "BAPCtools, no sandbox", bapctools)]
    peers: dict[str, Peer] = {"bash loop": bash_loop, "bubblewrap, with cmp": bubblewrap}
    return peers | {title: peer for command, title, peer in optional if shutil.which(command)}
