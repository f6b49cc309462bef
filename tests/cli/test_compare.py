"""tilepath-cli compare."""

import csv
import signal
import unittest

from harness import CliTest, HARD_5X5, distances, read_table

BOARD = "283104765"
SPIRAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)
BOARD_OF_31 = "806547231"
HARD_12X12 = " ".join(map(str, [*range(143, 2, -1), 1, 2, 0]))
HEURISTICS = ["misplaced", "manhattan", "linear-conflict", "pdb"]


class Compare(CliTest):
    def compare(self, *words, **options):
        (answer,) = self.run_json("compare", *words, **options)
        return answer["results"]

    def test_every_algorithm_meets_every_heuristic(self):
        results = self.compare(BOARD, "--goal=spiral", "--weight=1.5")
        self.assertEqual(
            [(row["algorithm"], row.get("weight"), row.get("heuristic")) for row in results],
            [(name, None, None) for name in ["bfs", "bidirectional", "dfs", "iddfs"]]
            + [(name, weight, heuristic)
               for name, weight in [("greedy", None), ("astar", 1), ("astar", 1.5),
                                    ("idastar", None)]
               for heuristic in HEURISTICS])

    def test_a_guaranteed_length_is_the_distance(self):
        distance = distances(SPIRAL, 3, 8)[tuple(map(int, BOARD))]
        for row in self.compare(BOARD, "--goal=spiral"):
            promised = row["algorithm"] not in ("dfs", "greedy") and row.get("weight", 1) == 1
            self.assertEqual((row["outcome"], row["guaranteed"]), ("solved", promised))
            self.assertTrue(row["length"] == distance if promised else row["length"] >= distance)
            self.assertLessEqual(row["lower_bound"], distance)

    def test_breadth_first_counts_as_the_reference_does(self):
        board, length, _, expanded, _ = next(
            row for row in read_table("eight-puzzle.tsv") if 10 <= int(row[1]) <= 16)
        first = self.compare(board)[0]
        self.assertEqual((first["length"], first["expanded"]), (int(length), int(expanded)))

    def test_a_second_run_as_csv_has_the_same_counts(self):
        keys = ["algorithm", "length", "expanded", "generated", "largest_frontier"]
        output, _ = self.run_cli("compare", BOARD, "--goal=spiral", "--csv")
        self.assertEqual([[row[key] for key in keys] for row in csv.DictReader(output.split())],
                         [[str(row[key]) for key in keys]
                          for row in self.compare(BOARD, "--goal=spiral")])

    def test_the_plain_table_fits_a_terminal(self):
        output, _ = self.run_cli("compare", BOARD, "--goal=spiral")
        self.assertRegex(output, r"Breadth-first +4 +yes")
        self.assertLessEqual(max(map(len, output.splitlines())), 80)

    def test_a_row_names_the_limit_that_it_met(self):
        rows = self.compare(HARD_12X12, "--time-limit=0.02", status=3)
        self.assertEqual([row["outcome"] for row in rows if row.get("heuristic") == "pdb"],
                         ["unavailable"] * 4)
        self.assertEqual((rows[3]["outcome"], rows[3].get("length")), ("time-limit", None))
        rows = self.compare(BOARD_OF_31, "--memory-limit=1", "--time-limit=0.2")
        self.assertEqual(rows[0]["outcome"], "memory-limit")

    def test_an_interruption_keeps_the_rows_so_far(self):
        process = self.start("compare", HARD_5X5, "--csv", "--time-limit=60")
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        output, _ = process.communicate()
        self.assertEqual(process.returncode, 130)
        self.assertRegex(output.decode(), r"\A(bfs,,,stopped,.*\n)?\Z")

    def test_an_unsolvable_board(self):
        (answer,) = self.run_json("compare", "021345678", status=1)
        self.assertFalse(answer["solvable"])

    def test_bad_input(self):
        self.assert_refused(["compare", "123456770"], "7 appears twice")
        self.assert_refused(["compare", BOARD, "--weight=0.5"], "--weight")


unittest.main()
