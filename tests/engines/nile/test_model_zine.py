"""The position in the model zine, printed and compared with the magazine's own tables."""

import json
import re

import yaml

from tests.support import SHARED, needs_shared

STORES = ("askaris", "bearers", "guides", "canoes", "rations", "gifts", "muskets", "turns_lost")


def game_file(position):
    explorers = {}
    for old in position["explorers"]:
        own = {key: old[key] for key in ("name", "syndicate", "nationality", "traits", "v", "f")}
        explorers[old["id"]] = own | {
            "speciality": old.get("speciality_printed", old["speciality"])
        }
    for row in position["expeditions"]:
        explorers[row["explorer"]] |= {key: row[key] for key in (*STORES, "dollars") if key in row}
        explorers[row["explorer"]]["at"] = row.get("hex") or row.get("port") or "Europe"
    owners = {old["id"]: old["name"] for old in position["former_explorers"]}
    owners |= {seat: re.sub(" IV$", "", own["name"]).split()[-1] for seat, own in explorers.items()}
    caches = {
        cache["number"]: {"owner": owners[cache["owner"]], "hex": cache["hex"], **cache["contents"]}
        for cache in position["caches"]
    }
    start = position["game_date"] | {"explorers": explorers, "caches": caches}
    players = {seat: f"Player {number}" for number, seat in enumerate(explorers)}
    return json.dumps({"engine": "nile", "players": players, "start": start}, indent=1)


def rows_between(text, first, last):
    lines = text[text.rindex(first) :].partition(last)[0].replace("\\", "").splitlines()
    return [line.split("\t") for line in lines if "\t" in line][1:]


@needs_shared
def test_the_position_prints_as_the_magazines_tables(blank):
    position = yaml.safe_load((SHARED / "nile/position.yaml").read_bytes())
    magazine = (SHARED / "models/gamers-zine-71.txt").read_text()
    blank.write("games/g/game.yaml", game_file(position))
    blank.run("game", "g")
    blank.run("publish")
    printed = blank.text()
    report = json.loads((blank.root / "games/g/1/result.yaml").read_bytes())["public"]
    assert "Fall 1831" in printed
    assert "Newly published hexes None this turn" in printed

    expeditions = rows_between(magazine, "STATUS OF THE EXPEDITIONS", "KNOWN CACHES")
    assert len(expeditions) == 9
    for row in expeditions:  # the scan has two more columns of zeros than it has headings
        assert " ".join(row[:13]).strip() in printed

    players = rows_between(magazine, "PLAYER'S LIST: INCLUDES", "NOTES FROM THE JOURNAL")
    assert len(players) == len(report["players"]) == 9
    for row, own in zip(players, report["players"], strict=True):
        _, syndicate, name, speciality, traits, nationality, v, f = row
        assert own["name"].startswith(name)
        assert own["syndicate"].replace(" ", "") == syndicate.replace(" ", "")
        assert own["speciality"][:5] == speciality.replace("Physician", "Doctor")[:5]
        assert " ".join(own["traits"]) == traits.replace(",+1", "")
        assert (own["nationality"], own["points"], own["fame"]) == (nationality, int(v), int(f))
        assert f"{nationality} {v} {f}" in printed

    blocks = rows_between(magazine, "KNOWN CACHES", "Newly Published")
    caches = [cache for row in blocks for cache in (row[:4], row[4:]) if any(cache)]
    assert len(caches) == len(report["caches"]) == 11
    for number, owner, place, contents in caches:
        own = report["caches"][int(number) - 1]["contents"]
        assert set(own.split(", ")) == set(contents.lower().split(", "))
        assert f"{number} {owner} {place} {own}" in printed
