import pytest
import weasyprint  # noqa: F401  (loaded once here, so that no build's workers have to)
from hypothesis import HealthCheck, settings

from tests.support import GAME, ROOT, Zine
from zine.pipeline.scaffold import new_zine

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def blank(tmp_path):
    new_zine(tmp_path / "z")
    return Zine(tmp_path / "z")


@pytest.fixture
def zine(blank):
    """With a new game of Diplomacy, `g`."""
    blank.write("games/g/game.yaml", GAME)
    return blank


@pytest.fixture
def sample(tmp_path):
    new_zine(tmp_path / "z", sample=True)
    return Zine(tmp_path / "z")


@pytest.fixture
def plugin(monkeypatch):
    """Makes the dice game in tests/plugin an installed engine."""
    monkeypatch.syspath_prepend(ROOT / "tests/plugin")
