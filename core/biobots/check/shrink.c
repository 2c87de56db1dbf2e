// Each smaller case has fewer walls, a smaller room or a shorter wall, so shrinking ends. None makes walls overlap.
#include <stdlib.h>

#include "biobots/check/tester.h"

enum { CUT_SIZES = 22, WALL_CUTS = 4 };

static uint32_t *low_end(BiobotsRect *wall, bool is_y) { return is_y ? &wall->y1 : &wall->x1; }
static uint32_t *high_end(BiobotsRect *wall, bool is_y) { return is_y ? &wall->y2 : &wall->x2; }

static void drop_walls(BiobotsRoom *room, size_t first, size_t count) {
  size_t kept = first;
  for (size_t i = first + count; i < room->walls.count; i++) room->walls.items[kept++] = room->walls.items[i];
  room->walls.count = kept;
}

// Takes out some of the identical rows, or columns, that begin at the start of the room or at one side of a wall:
// all of them, all but one, a half, a quarter and so on.
static bool cut_out(BiobotsRoom *room, bool is_y, size_t side_of_wall, uint32_t cut_size) {
  uint32_t *side = is_y ? &room->rows : &room->columns;
  BiobotsRect *walls = room->walls.items;
  uint32_t start = 0;
  if (side_of_wall-- > 0) {
    BiobotsRect *wall = &walls[side_of_wall / 2];
    start = side_of_wall & 1 ? *high_end(wall, is_y) + 1 : *low_end(wall, is_y);
  }
  uint32_t end = *side;
  for (size_t i = 0; i < room->walls.count; i++) {
    if (*low_end(&walls[i], is_y) > start && *low_end(&walls[i], is_y) < end) end = *low_end(&walls[i], is_y);
    if (*high_end(&walls[i], is_y) >= start && *high_end(&walls[i], is_y) < end) end = *high_end(&walls[i], is_y) + 1;
  }
  uint32_t cut = cut_size < 2 ? end - start - cut_size : (end - start) >> (cut_size - 1);
  if (start == end || cut == 0 || cut == *side) return false;
  *side -= cut;
  for (size_t i = room->walls.count; i-- > 0;) {
    uint32_t *low = low_end(&walls[i], is_y);
    uint32_t *high = high_end(&walls[i], is_y);
    if (*low == start && *high == start + cut - 1) {
      drop_walls(room, i, 1);
      continue;
    }
    if (*low > start) *low -= cut;
    if (*high >= start) *high -= cut;
  }
  return true;
}

// The walls are dropped all at once, then in halves, quarters and so on.
static size_t next_chunk(size_t chunk) { return chunk > 1 ? (chunk + 1) / 2 : 0; }

// Where rows or columns can be cut out.
static size_t count_places(size_t wall_count) { return 2 * (2 * wall_count + 1); }

static bool change_room(BiobotsRoom *room, size_t index) {
  size_t count = room->walls.count;
  for (size_t chunk = count; chunk > 0; chunk = next_chunk(chunk)) {
    size_t chunks = (count + chunk - 1) / chunk;
    if (index < chunks) {
      drop_walls(room, index * chunk, chunk);
      return true;
    }
    index -= chunks;
  }
  size_t places = count_places(count);
  if (index < places * CUT_SIZES) return cut_out(room, index & 1, index % places / 2, (uint32_t)(index / places));
  index -= places * CUT_SIZES;
  if (index >= WALL_CUTS * count) return false;
  BiobotsRect *wall = &room->walls.items[index / WALL_CUTS];
  if (wall->x1 == wall->x2) return false;
  uint32_t cut = index & 2 ? 1 : wall->x2 - wall->x1;
  if (index & 1) {
    wall->x1 += cut;
  } else {
    wall->x2 -= cut;
  }
  return true;
}

uint32_t biobots_count_smaller(void) {
  size_t count = biobots_current_room()->walls.count;
  size_t total = count_places(count) * CUT_SIZES + WALL_CUTS * count;
  for (size_t chunk = count; chunk > 0; chunk = next_chunk(chunk)) total += (count + chunk - 1) / chunk;
  return (uint32_t)total;
}

void biobots_write_smaller(uint32_t index, Buffer *out) {
  const BiobotsRoom *room = biobots_current_room();
  BiobotsRoom smaller = {.rows = room->rows, .columns = room->columns};
  for (size_t i = 0; i < room->walls.count; i++) LIST_PUSH(smaller.walls, room->walls.items[i]);
  if (change_room(&smaller, index)) biobots_write_room(&smaller, out);
  free(smaller.walls.items);
}

// A wall weighs as much as doubling a side.
int64_t biobots_weigh(void) {
  const BiobotsRoom *room = biobots_current_room();
  uint64_t length = 1;
  for (size_t i = 0; i < room->walls.count; i++) length += room->walls.items[i].x2 - room->walls.items[i].x1;
  return 4 * (contest_log2(room->rows) + contest_log2(room->columns) + (int64_t)room->walls.count * CONTEST_DOUBLING) +
         contest_log2(length);
}
