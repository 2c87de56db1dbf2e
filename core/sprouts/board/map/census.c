#include "sprouts/board/map/census.h"

#include <string.h>

void board_neighbours(const BoardMap *map, int spot, int neighbours[2]) {
  for (int slot = 0; slot < 2; slot++) neighbours[slot] = map->nodes[spot].darts[slot].twin / 4;
  if (neighbours[0] != neighbours[1]) return;
  const BoardNode *next = &map->nodes[neighbours[0]];
  for (int slot = 0; slot < next->degree; slot++) {
    if (next->darts[slot].twin / 4 != spot) neighbours[1] = next->darts[slot].twin / 4;
  }
}

static int find_pharisees(const BoardMap *map, BoardCensus *census) {
  for (int spot = 0; spot < map->node_count; spot++) census->pharisee[spot] = !map->nodes[spot].lives;
  for (int spot = 0; spot < map->node_count; spot++) {
    const BoardNode *node = &map->nodes[spot];
    int neighbours[2] = {node->darts[0].twin / 4, spot};
    if (node->degree == 2) board_neighbours(map, spot, neighbours);
    if (node->lives) census->pharisee[neighbours[0]] = census->pharisee[neighbours[1]] = false;
  }
  int count = 0;
  for (int spot = 0; spot < map->node_count; spot++) count += census->pharisee[spot];
  return count;
}

void board_take_census(const BoardMap *map, BoardCensus *census) {
  memset(census, 0, sizeof *census);
  int lands[BOARD_MAX_REGIONS];
  int land_count = board_find_lands(map, lands);
  census->over = !land_count;
  BoardPieces pieces = 0;
  for (const BoardNode *node = map->nodes; node < map->nodes + map->node_count; node++) {
    census->lives += node->lives;
    census->spot_lives[node->spot] += node->lives;
    pieces |= (BoardPieces)1 << node->piece;
    if (node->lives && (lands[node->darts[0].region] != BOARD_NONE ||
                        (node->degree == 2 && lands[node->darts[1].region] != BOARD_NONE))) {
      census->usable_lives += node->lives;
      census->playable[node->spot] = true;
    }
  }
  census->pieces = __builtin_popcountll(pieces);
  if (map->brussels) {
    census->shortest = census->longest = 5 * map->start_count - 2;
    return;
  }
  // Each land takes at least one move and keeps at least one life, and m = 2n + p/4 at the end. A start
  // with e curves has 2e lives fewer, which makes that m = 2n + (p - 6e)/4.
  int by_lands = map->move_count + land_count;
  int by_pharisees = (8 * map->start_count - 6 * map->start_edges + find_pharisees(map, census) + 3) / 4;
  census->shortest = by_lands > by_pharisees ? by_lands : by_pharisees;
  census->longest = map->move_count + census->usable_lives - land_count;
}

void board_mark_reachable(const BoardMap *map, int spot, int corner, bool reachable[BOARD_MAX_SPOTS]) {
  BOARD_EACH_CORNER(map, from) {
    if (board_node_of(map, from)->spot != spot || (corner != BOARD_NONE && from != corner)) continue;
    BOARD_EACH_CORNER(map, to) {
      if (board_can_join(map, from, to)) reachable[board_node_of(map, to)->spot] = true;
    }
  }
}

void board_mark_region(const BoardMap *map, int corner, bool present[BOARD_MAX_SPOTS]) {
  BOARD_EACH_CORNER(map, other) {
    const BoardNode *node = board_node_of(map, other);
    if (node->lives && board_region_of(map, other) == board_region_of(map, corner)) present[node->spot] = true;
  }
}
