from benchmarks.commands import run
from benchmarks.figures import show

if __name__ == "__main__":
    show(run)
