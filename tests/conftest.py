from game.jobs.cores import keep_to_one_core

keep_to_one_core()
