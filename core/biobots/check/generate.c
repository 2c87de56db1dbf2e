#include "base/require.h"
#include "biobots/check/tester.h"

const char biobots_edge_cases[] =
    "1 1 0\n"
    "1 1 1\n0 0 0 0\n"
    // Not square; a wall one square long; the exit covered, and then walled in.
    "1 2 1\n1 0 1 0\n"
    "3 1 1\n0 1 0 1\n"
    "2 2 1\n1 1 1 1\n"
    "2 2 2\n0 1 0 1\n1 0 1 0\n"
    // Walls that touch at their ends, in both orders, and at a corner.
    "3 4 2\n1 1 1 1\n2 1 3 1\n"
    "3 4 2\n2 1 3 1\n1 1 1 1\n"
    "4 5 2\n1 2 2 2\n3 1 3 1\n"
    // One row and one column; the largest room, empty and with a gap of one square.
    "1 1000000 1\n999998 0 999998 0\n"
    "1000000 1 1\n0 999998 0 999998\n"
    "1000000 1000000 0\n"
    "1000000 1000000 1\n0 999998 999998 999998\n"
    // Counts past 31 and 32 bits.
    "50000 50000 1\n49999 49999 49999 49999\n"
    "1000000 1000000 1\n1 999998 999999 999998\n"
    "1000000 1000000 1\n999999 999999 999999 999999\n";

const char biobots_trap_cases[] =
    // A large square room, and a large one that is not, with few squares stuck and with many.
    "3000 3000 1\n2999 1500 2999 1500\n"
    "70000 90000 2\n5 69999 8 69999\n89990 2 89999 2\n"
    "60000 80000 2\n0 30000 39999 30000\n40000 29999 79999 29999\n"
    "900000 800000 3\n100000 899999 300000 899999\n500000 400000 799999 400000\n7 7 9 7\n";

// Every way to fill every room of up to 3 by 3 squares, smallest room first.
static bool generate_tiny(BiobotsRoom *room, uint32_t index) {
  static const uint8_t shapes[][2] = {{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}};
  for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
    room->rows = shapes[shape][0];
    room->columns = shapes[shape][1];
    uint32_t squares = room->rows * room->columns;
    if (index >> squares) {
      index -= 1U << squares;
      continue;
    }
    for (uint32_t square = 0; square < squares; square++) {
      uint32_t x = square % room->columns;
      uint32_t y = square / room->columns;
      if (!(index >> square & 1)) continue;
      if (x > 0 && (index >> (square - 1) & 1)) {
        room->walls.items[room->walls.count - 1].x2 = x;
      } else {
        LIST_PUSH(room->walls, (BiobotsRect){x, y, x, y});
      }
    }
    return true;
  }
  return false;
}

// Adds as much of the wall as is inside the room and before the first wall in its way, at a random place in the list.
static void add_wall(BiobotsRoom *room, uint32_t x, uint32_t y, uint32_t length, Random *random) {
  if (x >= room->columns || y >= room->rows) return;
  BiobotsRect wall = {x, y, length < room->columns - x ? x + length - 1 : room->columns - 1, y};
  for (size_t i = 0; i < room->walls.count; i++) {
    const BiobotsRect *other = &room->walls.items[i];
    if (other->y1 != y || other->x2 < x || other->x1 > wall.x2) continue;
    if (other->x1 <= x) return;
    wall.x2 = other->x1 - 1;
  }
  LIST_PUSH(room->walls, wall);
  BiobotsRect *place = &room->walls.items[random_below(random, (uint32_t)room->walls.count)];
  room->walls.items[room->walls.count - 1] = *place;
  *place = wall;
}

// Walls thrown at random into a large room trap nothing, so many continue the one before, or run to the east side.
static void generate_random(BiobotsRoom *room, uint32_t size, Random *random) {
  static const uint32_t sides[] = {4, 5, 6, 8, 12, 20, 50, 300, 5000, 100000, BIOBOTS_CONTEST_SIDE};
  uint32_t most = sides[(size * (COUNT_OF(sides) - 1) + CONTEST_FULL_SIZE / 2) / CONTEST_FULL_SIZE];
  room->rows = 1 + random_below(random, most);
  room->columns = 1 + random_below(random, most);
  uint32_t tries = random_below(random, 1 + (most < BIOBOTS_CONTEST_WALLS / 2 ? 2 * most : BIOBOTS_CONTEST_WALLS));
  uint32_t longest = 1 + (room->columns >> random_below(random, 4));
  for (uint32_t x = 0, y = 0; tries-- > 0;) {
    uint32_t choice = random_below(random, 16);
    if (choice < 7 && x > 0) {
      y -= choice & 1;
    } else {
      x = random_below(random, room->columns);
      y = random_below(random, room->rows);
    }
    uint32_t length = choice == 15 ? room->columns : 1 + random_below(random, longest);
    add_wall(room, x, y, length, random);
    x += length;
  }
}

// No two walls share a row or a column, which makes a compressed grid as large as it can be.
// They lie along the diagonal, or are scattered; every other room has the walls nearest the east side reach it.
static void generate_worst(BiobotsRoom *room, uint32_t index, Random *random) {
  const uint32_t step = BIOBOTS_CONTEST_SIDE / BIOBOTS_CONTEST_WALLS;
  const uint32_t scatter = index & 2 ? 1 : 383;
  room->rows = room->columns = BIOBOTS_CONTEST_SIDE;
  for (uint32_t i = 0; i < BIOBOTS_CONTEST_WALLS; i++) {
    uint32_t x = i * step + random_below(random, step / 2);
    uint32_t y = i * scatter % BIOBOTS_CONTEST_WALLS * step + random_below(random, step - 2);
    add_wall(room, x, y, 1 + random_below(random, step * (index & 1 ? 300 : 1) / 2), random);
  }
}

bool biobots_generate(ContestPackKind kind, uint32_t index, uint32_t size, Random *random) {
  BiobotsRoom *room = biobots_current_room();
  room->walls.count = 0;
  if (kind == CONTEST_PACK_TINY) return generate_tiny(room, index);
  if (kind == CONTEST_PACK_RANDOM) {
    generate_random(room, size, random);
  } else {
    generate_worst(room, index, random);
  }
  return true;
}

// Widens columns and puts in empty rows, which leaves much of what traps a robot as it was.
static void stretch(BiobotsRoom *room, uint32_t most_gap, Random *random) {
  enum { MOST_SIDE = 20 };
  uint32_t xs[MOST_SIDE + 1] = {0};
  uint32_t ys[MOST_SIDE + 1] = {0};
  REQUIRE(room->rows <= MOST_SIDE && room->columns <= MOST_SIDE);
  for (int i = 0; i < MOST_SIDE; i++) {
    xs[i + 1] = xs[i] + 1 + (random_below(random, 2) ? random_below(random, most_gap) : 0);
    ys[i + 1] = ys[i] + 1 + (random_below(random, 3) ? 0 : random_below(random, most_gap));
  }
  for (size_t i = 0; i < room->walls.count; i++) {
    BiobotsRect *wall = &room->walls.items[i];
    *wall = (BiobotsRect){xs[wall->x1], ys[wall->y1], xs[wall->x2 + 1] - 1, ys[wall->y1]};
  }
  room->columns = xs[room->columns];
  room->rows = ys[room->rows];
}

void biobots_generate_short(uint32_t size, Random *random) {
  static const uint32_t gaps[] = {4, 4, 30, 1000, BIOBOTS_CONTEST_SIDE / 20};
  const uint32_t half = CONTEST_FULL_SIZE / 2;
  BiobotsRoom *room = biobots_current_room();
  biobots_generate(CONTEST_PACK_RANDOM, 0, size < half ? size : random_below(random, half), random);
  size_t most_walls = size < half ? 4 + size / 2 : 8;
  if (room->walls.count > most_walls) room->walls.count = most_walls;
  if (size >= half) stretch(room, gaps[random_below(random, COUNT_OF(gaps))], random);
}
