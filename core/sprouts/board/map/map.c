#include "sprouts/board/map/map.h"

#include <stddef.h>
#include <string.h>

#include "base/require.h"

static BoardDart *dart_at(BoardMap *map, int dart) { return &map->nodes[dart / 4].darts[dart % 4]; }

int board_corner_after(const BoardMap *map, int corner) {
  if (corner % 4 + 1 < board_node_of(map, corner)->degree) {
    return corner + 1;
  }
  int node = corner / 4 + 1;
  return node < map->node_count ? 4 * node : BOARD_NONE;
}

// Returns the new node's only corner.
static int add_node(BoardMap *map, BoardNode node, int region) {
  REQUIRE(map->node_count < BOARD_MAX_NODES && node.spot < BOARD_MAX_SPOTS);
  int corner = 4 * map->node_count++;
  node.darts[0] = (BoardDart){.twin = corner, .clockwise = corner, .region = region};
  map->nodes[corner / 4] = node;
  return corner;
}

// Splits a corner with a new dart, and returns that dart.
static int add_dart(BoardMap *map, int corner) {
  BoardNode *node = &map->nodes[corner / 4];
  int dart = corner / 4 * 4 + node->degree;
  for (int slot = 0; slot < node->degree; slot++) {
    if (node->darts[slot].clockwise == corner) {
      node->darts[slot].clockwise = dart;
    }
  }
  *dart_at(map, dart) = (BoardDart){.clockwise = corner, .region = board_region_of(map, corner)};
  node->degree++;
  return dart;
}

// Returns the new edge's first dart.
static int add_edge(BoardMap *map, int from_corner, int to_corner) {
  REQUIRE(map->edge_count < BOARD_MAX_EDGES);
  int from = add_dart(map, from_corner);
  int to = add_dart(map, to_corner);
  dart_at(map, from)->twin = to;
  dart_at(map, to)->twin = from;
  dart_at(map, from)->edge = dart_at(map, to)->edge = map->edge_count;
  map->edge_darts[map->edge_count++] = from;
  return from;
}

static int add_arm(BoardMap *map, int corner) {
  const BoardNode *cross = board_node_of(map, corner);
  BoardNode tip = {.lives = 1, .spot = cross->spot, .piece = cross->piece, .is_tip = true};
  return add_edge(map, corner, add_node(map, tip, board_region_of(map, corner)));
}

void board_map_start(BoardMap *map, int spots, bool brussels) {
  map->start_count = spots;
  map->brussels = brussels;
  map->move_count = map->node_count = map->edge_count = 0;
  map->region_count = 1;
  for (int spot = 0; spot < spots; spot++) {
    BoardNode node = {.lives = brussels ? 0 : 3, .spot = spot, .piece = spot};
    int corner = add_node(map, node, 0);
    map->spot_nodes[spot] = corner / 4;
    for (int arm = 0; brussels && arm < 4; arm++) {
      add_arm(map, corner);
    }
  }
  map->start_edges = map->edge_count;
}

void board_map_copy(BoardMap *copy, const BoardMap *map) {
  memcpy(copy, map, offsetof(BoardMap, nodes) + map->node_count * sizeof(BoardNode));
}

static bool is_live_corner(const BoardMap *map, int corner) {
  if (corner < 0 || corner / 4 >= map->node_count) {
    return false;
  }
  const BoardNode *node = board_node_of(map, corner);
  return node->lives > 0 && (corner % 4 == 0 || corner % 4 < node->degree);
}

bool board_can_join(const BoardMap *map, int from, int to) {
  return is_live_corner(map, from) && is_live_corner(map, to) &&
         board_region_of(map, from) == board_region_of(map, to) &&
         (from / 4 != to / 4 || board_node_of(map, from)->lives >= 2);
}

static void divide_region(BoardMap *map, int left_corner, BoardPieces left) {
  int old_region = board_region_of(map, left_corner);
  REQUIRE(map->region_count < BOARD_MAX_REGIONS);
  int new_region = map->region_count++;
  left &= ~board_piece_of(map, left_corner);
  BOARD_EACH_CORNER(map, corner) {
    if (board_region_of(map, corner) == old_region && (board_piece_of(map, corner) & left)) {
      dart_at(map, corner)->region = new_region;
    }
  }
  int corner = left_corner;
  do {
    dart_at(map, corner)->region = new_region;
    corner = board_next_corner(map, corner);
  } while (corner != left_corner);
}

static void merge_pieces(BoardMap *map, int one, int other) {
  for (int node = 0; node < map->node_count; node++) {
    if (map->nodes[node].piece == one || map->nodes[node].piece == other) {
      map->nodes[node].piece = one < other ? one : other;
    }
  }
}

void board_map_play(BoardMap *map, BoardMove move) {
  BoardNode *from = &map->nodes[move.from / 4];
  BoardNode *to = &map->nodes[move.to / 4];
  BoardNode spot = {.lives = !map->brussels, .spot = board_spot_count(map), .piece = from->piece};
  int middle = add_node(map, spot, board_region_of(map, move.from));
  map->spot_nodes[spot.spot] = middle / 4;
  map->move_count++;
  from->lives--;
  to->lives--;

  int leaving = add_edge(map, move.from, middle);
  int onward = add_edge(map, middle, move.from == move.to ? leaving : move.to);
  if (map->brussels) {
    add_arm(map, onward);
    add_arm(map, middle);
  }
  if (from->piece == to->piece) {
    divide_region(map, leaving, move.left);
  } else {
    merge_pieces(map, from->piece, to->piece);
  }
}

BoardPieces board_bystanders(const BoardMap *map, BoardMove move) {
  BoardPieces pieces = 0;
  BOARD_EACH_CORNER(map, corner) {
    if (board_node_of(map, corner)->lives && board_region_of(map, corner) == board_region_of(map, move.from)) {
      pieces |= board_piece_of(map, corner);
    }
  }
  return pieces & ~board_piece_of(map, move.from) & ~board_piece_of(map, move.to);
}

bool board_same_move(const BoardMap *map, BoardMove one, BoardMove other) {
  return one.from == other.from && one.to == other.to &&
         !(board_divides(map, one) && (one.left ^ other.left) & board_bystanders(map, one));
}

BoardMove board_reversed_move(const BoardMap *map, BoardMove move) {
  if (move.from == move.to && board_node_of(map, move.from)->degree) return move;
  return (BoardMove){move.to, move.from, ~move.left};
}

void board_region_lives(const BoardMap *map, int lives[BOARD_MAX_REGIONS]) {
  memset(lives, 0, map->region_count * sizeof *lives);
  for (const BoardNode *node = map->nodes; node < map->nodes + map->node_count; node++) {
    lives[node->darts[0].region] += node->lives;
    if (node->degree == 2 && node->darts[1].region != node->darts[0].region) {
      lives[node->darts[1].region] += node->lives;
    }
  }
}

static int land_of(const int *lands, int region) {
  while (region != BOARD_NONE && lands[region] != region) {
    region = lands[region];
  }
  return region;
}

int board_find_lands(const BoardMap *map, int lands[BOARD_MAX_REGIONS]) {
  board_region_lives(map, lands);
  for (int region = 0; region < map->region_count; region++) {
    lands[region] = lands[region] >= 2 ? region : BOARD_NONE;
  }
  for (const BoardNode *node = map->nodes; node < map->nodes + map->node_count; node++) {
    if (node->lives && node->degree == 2) {
      int one = land_of(lands, node->darts[0].region);
      int other = land_of(lands, node->darts[1].region);
      if (one != BOARD_NONE && other != BOARD_NONE) {
        lands[one] = lands[other] = one < other ? one : other;
      }
    }
  }
  int count = 0;
  for (int region = 0; region < map->region_count; region++) {
    lands[region] = land_of(lands, region);
    count += lands[region] == region;
  }
  return count;
}

uint64_t board_mix(uint64_t value) {
  value = (value + 0x9E3779B97F4A7C15U) * 0xD6E8FEB86659FD93U;
  value = (value ^ (value >> 32)) * 0xD6E8FEB86659FD93U;
  return value ^ (value >> 32);
}
