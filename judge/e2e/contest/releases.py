"""The folders in released/, each of which holds what one release wrote."""
import json

from harness import REPOSITORY, Contest, Test

RELEASES = sorted((REPOSITORY / "judge/e2e/released").iterdir())


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def like(new, old):
    """`new`, without the keys that were added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: like(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(like, new, old))
    return new


class ReleaseTest(Test):
    def each_release(self, releases=RELEASES):
        """Copies each into a new scene, and yields its contest."""
        self.assertTrue(releases)
        for self.release in releases:
            self.setUp()
            for name, content in snapshot(self.release).items():
                self.scene.write(name, content)
            yield Contest(self.scene, "spring", "spring", self.saved("accounts.json"))

    def saved(self, name):
        return json.loads((self.release / name).read_text())

    def expect_saved(self, value, name):
        self.assertEqual(like(value, self.saved(name)), self.saved(name))

    def expect_facts(self, found, name):
        promised = (self.release / name).read_text().splitlines()
        self.assertEqual([fact for fact in promised if fact not in found], [])
