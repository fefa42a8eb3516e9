"""Prints the slowest arrangement of any seven dice, each in a process that has worked nothing out yet."""

import json
import time
from itertools import combinations_with_replacement, product
from multiprocessing import Pool

from osrad_desktop.engine.osrad.arrange import Goal, arrange


def taken(faces, goal):
    began = time.process_time()
    arrange(faces, goal)
    return (time.process_time() - began) * 1000, faces, goal


if __name__ == "__main__":
    with Pool(1, maxtasksperchild=1) as pool:
        print(json.dumps(max(pool.starmap(taken, product(combinations_with_replacement(range(1, 7), 7), Goal), 1))))
