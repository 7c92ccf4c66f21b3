"""What must not hang or end the interpreter is tried in one of its own."""

import subprocess
import sys
import textwrap

import pytest

PRELUDE = "import gridmaze, os, resource, signal, threading, time, numpy as np\n"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and /proc")


def printed_by(program):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(program)]
    done = subprocess.run(command, check=False, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.parametrize(
    "endless",
    [
        "gridmaze.Maze(np.ones((16, 200), bool), (0, 0), [(15, 199)]).count()",
        "gridmaze.generate_ice((10, 10), moves=70, seed=1)",
        "gridmaze.Pathfinder(np.eye(300) + 1).lengths([(0, 0)] * 10**5, [(299, 299)] * 10**5)",
    ],
)
def test_another_thread_runs_and_ctrl_c_stops_the_work(endless):
    program = f"""
        threads = lambda: len(os.listdir("/proc/self/task"))
        before = threads()
        def interrupt_once_it_works():
            while threads() < before + 2:
                time.sleep(0.01)
            os.kill(os.getpid(), signal.SIGINT)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=interrupt_once_it_works, daemon=True).start()
        try:
            {endless}
        except KeyboardInterrupt:
            print("stopped")
        while threads() > before:
            time.sleep(0.01)
    """
    assert printed_by(program) == ["stopped"]


@pytest.mark.parametrize(
    "greedy",
    [
        "finder.distances([(0, 0)])",
        "gridmaze.Pathfinder(costs)",
        "gridmaze.generate_walk((20_000, 20_000))",
        "gridmaze.Maze(np.ones((1500, 1500), bool), (0, 0), [(9, 9)]).count()",
    ],
)
def test_running_out_of_memory_is_an_exception(greedy):
    program = f"""
        finder = gridmaze.Pathfinder(np.ones((4000, 4000), bool))
        costs = np.ones((4000, 4000))
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 40_000_000, resource.RLIM_INFINITY))
        try:
            {greedy}
        except MemoryError:
            print("refused")
        print(finder.route((0, 0), (0, 3)).cost)
    """
    assert printed_by(program) == ["refused", "3.0"]
