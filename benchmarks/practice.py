"""A class opens a practice question at the same moment.

    python benchmarks/practice.py [--students 30] [--topic id3-tree] [--level medium]

It starts `exgen serve` on loopback, and has a teacher open the first page. Then all students follow
one link, and after that they all choose the topic. A wait lasts until the page has arrived.
"""

import argparse
import re
import statistics
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener


def waits(address: str, students: int) -> list[float]:
    bell, opener = threading.Barrier(students), build_opener(ProxyHandler({}))

    def wait(_: int) -> float:
        bell.wait()
        began = time.perf_counter()
        with opener.open(address) as reply:
            reply.read()
        return time.perf_counter() - began

    with ThreadPoolExecutor(students) as pool:
        return list(pool.map(wait, range(students)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--topic", default="id3-tree")
    parser.add_argument("--level", default="medium")
    given = parser.parse_args()
    ways = {
        "one link": f"practice/{given.topic}.{given.level}.default.en.4821",
        "each chooses the topic": f"practice/new?topic={given.topic}&level={given.level}",
    }
    command = [sys.executable, "-m", "exgen", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            home = re.search(r"http://[\d.:]+/", server.stderr.readline())[0]
            waits(home, 1)
            for name, path in ways.items():
                each = waits(home + path, given.students)
                print(f"{name}: median {statistics.median(each):.2f} s, longest {max(each):.2f} s")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
