from benchmarks.figures import show
from benchmarks.peer import run

show(run)
