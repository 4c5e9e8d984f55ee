"""The kinds of case, by the tag that they are scored under."""

from harness.packs.recipes import agent, contradiction, honesty, isolation, reading, spatial
from harness.packs.sample import Recipe

RECIPES: dict[str, tuple[Recipe, ...]] = {
    "reading": reading.RECIPES,
    "contradiction": contradiction.RECIPES,
    "spatial": spatial.RECIPES,
    "isolation": isolation.RECIPES,
    "honesty": honesty.RECIPES,
    "agent": agent.RECIPES,
}
