#!/usr/bin/python3
"""Writes the project's site around the browser builds of the games and examples."""

import argparse
from pathlib import Path

from example_pages import write_examples
from front_page import write_front_page
from game_pages import write_games
from manual_pages import write_manual
from reference_pages import write_reference
from site_folder import Site
from source_pages import write_sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the desktop builds, which give the titles and pictures")
    parser.add_argument("site", type=Path, help="the folder of the browser builds")
    parser.add_argument("--windows", type=Path, help="the folder of the Windows zips, if any were built")
    arguments = parser.parse_args()
    site = Site(arguments.site)
    games = write_games(site, arguments.programs, arguments.windows)
    examples = write_examples(site, arguments.programs)
    write_front_page(site, games, examples)
    write_manual(site)
    write_reference(site)
    write_sources(site)  # Last, as it writes whatever the other pages linked to.
    site.write_search()


if __name__ == "__main__":
    main()
