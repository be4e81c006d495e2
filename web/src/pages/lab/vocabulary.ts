/** What the package offers a beginner, by name, as the reference writes it. */

export const FUNCTIONS = {
  hidden_tiles: "hidden_tiles(view)",
  can_guess: "can_guess(view)",
  can_stop: "can_stop(view)",
  default_move: "default_move(view)",
  chances: "chances(view, tile)",
  own_tiles: "own_tiles(view)",
};

export const TILE_FIELDS = {
  guess: "tile.guess(7)",
  low: "tile.low",
  high: "tile.high",
  colour: "tile.colour",
  seen: "tile.seen",
  misses: "tile.misses",
  named: "tile.named",
};
