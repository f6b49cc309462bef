"""tilepath-cli tables, on a size whose tables take a moment to build."""

import unittest

from harness import CliTest


class Tables(CliTest):
    def stored(self):
        return [path for path in (self.folder / "cache").rglob("*")
                if path.is_file() and path.stat().st_size > 0]

    def test_build_list_verify_and_remove(self):
        self.assertIn("no tables", self.run_cli("tables", "list")[0])
        self.run_cli("tables", "build", "4x3")
        (path,) = self.stored()
        for action in ["list", "verify"]:
            self.assertRegex(self.run_cli("tables", action)[0], f"3x4\t.*\tgood\t{path.name}\n")

        self.run_cli("tables", "remove", "4x4")
        self.assertEqual(self.stored(), [path])
        self.run_cli("tables", "remove")
        self.assertEqual(self.stored(), [])

    def test_damage_is_found_and_mended(self):
        self.run_cli("tables", "build", "4x3")
        (path,) = self.stored()
        content = bytearray(path.read_bytes())
        content[len(content) // 2] ^= 1
        path.write_bytes(content)

        self.assertIn("damaged", self.run_cli("tables", "verify", status=1)[0])
        self.run_cli("tables", "build", "4x3")
        self.run_cli("tables", "verify")

    def test_a_cache_that_cannot_be_written(self):
        (self.folder / "cache").write_text("a file in the way")
        self.assertIn("cache", self.run_cli("tables", "build", "4x3", status=3)[1])

    def test_usage(self):
        self.assert_refused(["tables", "polish"], "list, build, verify, remove")
        self.assert_refused(["tables", "build"], "needs a size")
        self.assert_refused(["tables", "build", "9x9"], "9")
        self.assert_refused(["tables", "list", "4x4"], "takes no size")
        self.assert_refused(["tables", "remove", "--goal=spiral"], "takes no goal")


unittest.main()
