"""tilepath-cli scramble."""

import unittest

from harness import CliTest, blank_last, distances, tiles_of


class Scramble(CliTest):
    def scramble(self, *words):
        return self.run_cli("scramble", *words)[0].splitlines()

    def test_one_3x3_board_by_default(self):
        (line,) = self.scramble()
        self.assertEqual(self.solve(line)["goal"], list(range(9)))

    def test_draws_every_solvable_board_but_the_goal(self):
        goal = (2, 0, 3, 1)
        lines = self.scramble("--goal", "2 0/3 1", "--count=300", "--seed=1")
        self.assertEqual(len(lines), 300)
        self.assertEqual(set(map(tiles_of, lines)), set(distances(goal, 2)) - {goal})

    def test_the_size_is_width_first(self):
        (line,) = self.scramble("--size=4x3")
        self.assertEqual([len(row.split()) for row in line.split("/")], [4, 4, 4])

    def test_a_goal_that_fits_two_sizes_needs_one(self):
        self.assert_refused(["scramble", "--goal", "1 2 3 4 5 0"], "--size")
        (line,) = self.scramble("--goal", "1 2 3 4 5 0", "--size=2x3")
        self.assertEqual(line.count("/"), 2)

    def test_the_seed_decides(self):
        boards = [self.scramble("--size=5x5", *seed)[0] for seed in
                  [["--seed=7"], ["--seed=7"], ["--seed=8"], [f"--seed={2**32 + 7}"], [], []]]
        self.assertEqual(boards[0], boards[1])
        self.assertEqual(len(set(boards)), 5)

    def test_distance_is_exact(self):
        for width, height, distance in [(3, 2, 21), (4, 4, 9), (6, 5, 7)]:
            known = distances(blank_last(width * height), width, distance)
            lines = self.scramble(f"--size={width}x{height}", f"--distance={distance}", "--count=3")
            self.assertEqual([known[tiles_of(line)] for line in lines], [distance] * 3)

    def test_a_distance_that_no_board_has(self):
        self.assert_refused(["scramble", "--distance=32"], "31")


unittest.main()
