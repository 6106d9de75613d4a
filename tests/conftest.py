import os

from game.jobs.cores import keep_to_one_core

keep_to_one_core()
os.environ["EUCHRE_LISTEN"] = "127.0.0.1:0"  # no test listens on a network
