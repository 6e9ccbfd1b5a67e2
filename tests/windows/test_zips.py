"""The zips of `./dev windows` under Wine, against the Linux programs of build/bin."""
import array
import os
import pty
import random
import re
import shutil
import signal
import subprocess
import unittest
import zipfile

from PIL import Image
from wine import PREFIX, ROOT, difference, environment, picture, run, start_wine, started, xdotool

# The title of each game's window, and the flags that go straight into play.
GAMES = {"bomber": ("Bomber", "--level", "classic"), "platformer": ("Foxtrot", "--level", "1"),
         "brawler": ("Night Shift", "--level", "1"), "horde": ("Emberdeep", "--level", "1")}
SYSTEM_DLLS = set("advapi32 dinput8 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 "
                  "version winmm ws2_32".split())


def setUpModule():
    global folder
    folder = start_wine()
    for game in (ROOT / "games").iterdir():
        with zipfile.ZipFile(ROOT / f"build/windows/{game.name}.zip") as archive:
            archive.extractall(folder)


def windows(game):
    return "wine", folder / game / f"{game}.exe"


def linux(game):
    return (ROOT / "build/bin" / game,)


class Case(unittest.TestCase):
    def ending(self, *command, **more):
        result = run(*command, **more)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.splitlines()[-1]

    def whereabouts(self, game, *flags):
        """The status of a run on Linux, and the hero's place where that leaves it out."""
        dump, ending = run(*linux(game), "--headless", "--dump", *flags, cwd=folder).stdout.splitlines()[-2:]
        return ending.split()[2:], re.findall(r'"present":true,"disc":\{"position":(.*?\})', dump)

    def play_in_a_window(self, game, renderer):
        title, *flags = GAMES[game]
        replay, shot = f"録画 {game}.replay", f"画面 {game}.png"
        with started(*windows(game), *flags, "--seed", "1", "--renderer", renderer, "--saves",
                     f"{game} {renderer}", "--record", replay, "--screenshot", shot, cwd=folder) as player:
            player.focus(title)
            player.watch_frames(5)
            for key in "Right", "Up":
                xdotool("keydown", key)
                player.watch_frames(8)
                xdotool("keyup", key)
            player.watch_frames(8)
            player.process.send_signal(signal.SIGSTOP)
            screen = player.screen()
            xdotool("key", "alt+F4")
            player.process.send_signal(signal.SIGCONT)
            ending = player.end()
            self.assertNotIn("using the CPU renderer", player.said("err"))

        self.assertEqual(self.ending(*linux(game), "--headless", "--replay", replay, "--renderer", renderer,
                                     "--screenshot", "linux.png", cwd=folder), ending)
        ticks = re.match(r"tick=(\d+)", ending)[1]
        self.assertNotEqual(self.whereabouts(game, *flags, "--seed", "1", "--ticks", ticks),
                            self.whereabouts(game, "--replay", replay), "the keys did nothing")
        expected = picture(folder / "linux.png")
        self.assertLessEqual(difference(picture(folder / shot), expected), 0 if renderer == "cpu" else 0.05)
        # The screen was caught a few ticks earlier, so only its broad patches of colour are compared.
        self.assertLess(difference(screen.resize((8, 5), Image.BOX), expected.resize((8, 5), Image.BOX)), 12)


class Quick(Case):
    def test_a_zip_holds_one_program_for_a_window_that_needs_only_windows(self):
        for game in GAMES:
            with self.subTest(game):
                self.assertEqual({file.name for file in (folder / game).iterdir()},
                                 {f"{game}.exe", f"{game}.pack", "README.txt", "licences"})
                licences = {file.stem for file in (folder / game / "licences").iterdir()} - {"Apache-2.0"}
                self.assertEqual(licences, {"reel", "sdl2", "hwy", "stb", "enet", "cli11", "mingw-w64"})
                headers = run("x86_64-w64-mingw32-objdump", "-p", windows(game)[1]).stdout
                self.assertIn("(Windows GUI)", headers)
                self.assertLessEqual(set(re.findall(r"dll name: (\S+)\.dll", headers.lower())), SYSTEM_DLLS)
                # An icon's pictures and their directory, a version, and a manifest.
                kinds = re.findall(r"^\w+ {3}Entry: ID: (\w+)", headers, re.M)
                self.assertEqual([int(kind, 16) for kind in kinds], [3, 14, 16, 24])
                self.assertNotIn(b"Dear ImGui", windows(game)[1].read_bytes())

    def test_every_pinned_run_ends_on_its_linux_hash(self):
        count = 0
        for runs in ROOT.glob("tests/*/runs.txt"):
            for flags, expected in re.findall(r"(?m)^([^#\n].*) => (.*)$", runs.read_text(encoding="utf-8")):
                count += 1
                with self.subTest(flags):
                    self.assertEqual(self.ending(*windows(runs.parent.name), "--headless", *flags.split()),
                                     expected)
        self.assertGreaterEqual(count, 12)

    def test_a_game_plays_by_keys_in_a_window(self):
        self.play_in_a_window("platformer", "gl")


class Thorough(Case):
    def test_each_game_plays_by_keys_on_both_renderers(self):
        for game in GAMES:
            for renderer in "cpu", "gl":
                with self.subTest(game=game, renderer=renderer):
                    self.play_in_a_window(game, renderer)

    def win_level(self, number, saves):
        return (*windows("bomber"), "--headless", "--campaign", str(number), "--ticks", "3400", "--saves",
                saves, "--script", ROOT / f"tests/bomber/scripts/campaign{number}.txt")

    def cleared(self, *command):
        result = run(*command, "--ticks", "1")
        self.assertEqual((result.returncode, "damaged" in result.stderr), (0, False), result.stderr)
        return int(result.stdout.split("cleared=")[1])

    def test_a_save_is_kept_under_the_application_data_and_opens_on_linux(self):
        saves = next(PREFIX.glob("drive_c/users/*/AppData/Roaming")) / "reel/reel-bomber"
        shutil.rmtree(saves, ignore_errors=True)
        self.assertEqual(self.cleared(*windows("bomber")), 0)
        self.ending(*windows("bomber"), "--script", "tests/bomber/scripts/tour.txt", "--ticks", "1300",
                    "--seed", "0")
        self.assertEqual(self.cleared(*windows("bomber")), 1)
        self.assertEqual(self.cleared(*linux("bomber"), "--headless", "--saves", saves), 1)

    def test_a_save_survives_fifty_kills(self):
        first, saves = folder / "最初", folder / "セーブ データ"
        self.ending(*self.win_level(1, first))
        chance = random.Random(1)

        def drafts():
            return [name for name in os.listdir(saves) if name.endswith(".part")]

        outcomes = []
        while len(outcomes) < 50:
            shutil.rmtree(saves, ignore_errors=True)
            shutil.copytree(first, saves)
            with started(*self.win_level(2, saves)) as player:
                # The kill comes as soon as the first draft is seen, or a few glances later.
                while player.process.poll() is None and not drafts():
                    pass
                for _ in range(chance.choice([0, 10, 100, 1000])):
                    drafts()
                if player.process.poll() is not None:
                    continue
            outcomes.append(self.cleared(*windows("bomber"), "--headless", "--saves", saves))
            self.assertIn(outcomes[-1], (1, 2))
        self.assertIn(1, outcomes, "no kill came in time to matter")
        self.ending(*self.win_level(3, saves))
        self.assertEqual(drafts(), [])

    def test_windows_and_linux_finish_a_match_on_the_offline_hash(self):
        def script(name, *players):
            lines = []
            for seed, seat in players:
                chance = random.Random(seed)
                lines += [f"{tick}-{tick + chance.randint(1, 30)} {seat}:{chance.choice(actions)}"
                          for tick in range(0, 900, 15)]
            (folder / name).write_text("\n".join(lines))
            return "--headless", "--ticks", "900", "--script", folder / name

        actions = "left", "right", "up", "down", "bomb"
        match = "--versus", "2", "--seed", "7"
        expected = self.ending(*linux("bomber"), *match, *script("both", (1, 1), (2, 2)))
        for hosting, joining in (windows, linux), (linux, windows):
            with started(*hosting("bomber"), *match, *script("host", (1, 1)), "--host",
                         "127.0.0.1:0") as host:
                port = re.match(r"\d+", host.hear("port "))[0]
                guest = self.ending(*joining("bomber"), *script("guest", (2, 1)), "--join",
                                    f"127.0.0.1:{port}")
                self.assertEqual((host.end(), guest), (expected, expected))

    def test_sound_reaches_the_device(self):
        self.ending(*windows("platformer"), "--ticks", "90", "--saves", "sound", cwd=folder,
                    SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="sound.raw")
        self.assertGreater(max(array.array("f", (folder / "sound.raw").read_bytes())), 0.01)

    def test_output_and_errors_reach_the_terminal_that_started_it(self):
        def shown(*flags):
            ours, theirs = pty.openpty()
            words = "wine", "cmd", "/c", "start", "/wait", "/b", "bomber\\bomber.exe", "--headless", *flags
            process = subprocess.Popen(words, cwd=folder, env=environment, stdin=theirs, stdout=theirs,
                                       stderr=theirs)
            process.wait(300)
            os.write(theirs, b"\0")
            text = b""
            while b"\0" not in text:
                text += os.read(ours, 4096)
            os.close(ours)
            os.close(theirs)
            return re.sub(r"\x1b\[[?\d;]*\w", "", text.decode())

        self.assertIn("tick=3", shown("--ticks", "3"))
        self.assertIn("é.txt", shown("--ticks", "3", "--script", "é.txt"))


if __name__ == "__main__":
    unittest.main()
