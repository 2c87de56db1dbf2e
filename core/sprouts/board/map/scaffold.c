#include "sprouts/board/map/scaffold.h"

#include <limits.h>
#include <string.h>

#include "base/require.h"

// The darts of a dead spot, in clockwise order.
enum { FIRST = 0, SECOND = 2, THIRD = 1 };

int board_scaffold_spot(BoardMap *map, int degree) {
  REQUIRE(map->node_count < BOARD_MAX_SPOTS);
  int spot = map->node_count++;
  BoardNode *node = &map->nodes[spot];
  *node = (BoardNode){.spot = spot, .degree = degree, .lives = 3 - degree};
  for (int slot = 0, slots = degree ? degree : 1; slot < slots; slot++) {
    node->darts[slot] = (BoardDart){4 * spot + slot, 4 * spot + (slot + slots - 1) % slots, 0, BOARD_NO_REGION};
  }
  map->spot_nodes[spot] = spot;
  return 4 * spot;
}

static void add_edge(BoardMap *map, int from, int to) {
  BoardDart *leaving = &map->nodes[from / 4].darts[from % 4];
  BoardDart *returning = &map->nodes[to / 4].darts[to % 4];
  leaving->twin = to;
  returning->twin = from;
  leaving->edge = returning->edge = map->edge_count;
  map->edge_darts[map->edge_count++] = from;
}

// A spot's own two darts are joined through a pair of spots with two curves between them.
static void join_two(BoardMap *map, int from, int to) {
  if (from / 4 != to / 4) {
    add_edge(map, from, to);
    return;
  }
  int near = board_scaffold_spot(map, 3);
  int far = board_scaffold_spot(map, 3);
  add_edge(map, from, near + FIRST);
  add_edge(map, to, far + FIRST);
  add_edge(map, near + SECOND, far + THIRD);
  add_edge(map, near + THIRD, far + SECOND);
}

// Which dart to join to the next. Light branches go first, for a balanced tree. A spot's own two darts are kept
// apart, so that it sits on the rim of a compact figure and not at the end of a stalk.
static int choose_pair(const int *darts, const int *weights, int count) {
  int best = 0;
  int least = INT_MAX;
  for (int index = 0; index < count; index++) {
    int spots[4];
    for (int offset = 0; offset < 4; offset++) spots[offset] = darts[(index + count - 1 + offset) % count] / 4;
    int cost = 3 * (weights[index] + weights[(index + 1) % count]) - (spots[0] == spots[1]) - (spots[2] == spots[3]);
    if (spots[1] == spots[2]) cost += 3 * BOARD_MAX_DARTS;
    if (cost >= least) continue;
    least = cost;
    best = index;
  }
  return best;
}

void board_scaffold_join(BoardMap *map, int *darts, int count) {
  if (count == 1) {
    int fork = board_scaffold_spot(map, 3);
    add_edge(map, darts[0], fork + FIRST);
    join_two(map, fork + SECOND, fork + THIRD);
    return;
  }
  int weights[BOARD_MAX_SPOTS];
  REQUIRE(count >= 2 && count <= BOARD_MAX_SPOTS);
  for (int index = 0; index < count; index++) weights[index] = 1;
  while (count > 2) {
    int index = choose_pair(darts, weights, count);
    int next = (index + 1) % count;
    int fork = board_scaffold_spot(map, 3);
    add_edge(map, darts[index], fork + FIRST);
    add_edge(map, darts[next], fork + SECOND);
    darts[index] = fork + THIRD;
    weights[index] += weights[next];
    count--;
    memmove(darts + next, darts + next + 1, (count - next) * sizeof *darts);
    memmove(weights + next, weights + next + 1, (count - next) * sizeof *weights);
  }
  join_two(map, darts[0], darts[1]);
}

int board_scaffold_wheel(BoardMap *map, const int *regions, int count) {
  int spokes[BOARD_MAX_REGIONS];
  REQUIRE(count >= 2 && count <= BOARD_MAX_REGIONS);
  int rim = 4 * map->node_count;
  for (int cell = 0; cell < count; cell++) {
    spokes[cell] = board_scaffold_spot(map, 3) + SECOND;
    map->nodes[spokes[cell] / 4].darts[SECOND].region = regions[cell];
  }
  for (int cell = 0; cell < count; cell++)
    add_edge(map, rim + 4 * cell + FIRST, rim + 4 * ((cell + 1) % count) + THIRD);
  board_scaffold_join(map, spokes, count);
  return rim + FIRST;
}
