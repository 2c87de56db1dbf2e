#include "sprouts/board/map/position.h"

#include <string.h>

#include "sprouts/board/map/cycle.h"

enum { UNNAMED = 256 };

typedef struct {
  BoardCycle *cycles;
  int count;
  int land;
  int number;
} Region;

typedef struct {
  const BoardMap *map;
  Buffer *out;
  size_t origin;  // Where the string starts in `out`.
  BoardTokens *tokens;
  // A node's letter, from 1. Until it has one, UNNAMED plus the lives of its regions, which breaks many ties.
  uint16_t ranks[BOARD_MAX_NODES];
  int capitals;
  BoardVisit visits[BOARD_MAX_LIVE_CORNERS];
  BoardCycle cycles[BOARD_MAX_LIVE_CORNERS];
  Region regions[BOARD_MAX_REGIONS];
  int visit_count, cycle_count, region_count;
} Writer;

static int compare_regions(Region one, Region other, const uint16_t *ranks) {
  int order = other.count - one.count;
  int by_rank = 0;
  for (int index = 0; !order && index < one.count; index++) {
    order = board_compare_cycles(one.cycles[index], other.cycles[index], NULL);
    if (ranks && !by_rank) by_rank = board_compare_cycles(one.cycles[index], other.cycles[index], ranks);
  }
  return order ? order : by_rank;
}

static void mirror(Region region, const uint16_t *ranks) {
  for (int index = 0; index < region.count; index++) {
    BoardCycle cycle = region.cycles[index];
    board_mirror_cycle(cycle, ranks);
    int place = index;
    for (; place > 0 && board_compare_cycles(cycle, region.cycles[place - 1], ranks) < 0; place--) {
      region.cycles[place] = region.cycles[place - 1];
    }
    region.cycles[place] = cycle;
  }
}

// Leaves a region as the lesser of its two sorted mirror images.
static void normalise(Region region, const uint16_t *ranks) {
  BoardVisit visits[BOARD_MAX_LIVE_CORNERS];
  BoardCycle cycles[BOARD_MAX_PIECES] = {0};
  mirror(region, ranks);
  for (int index = 0, used = 0; index < region.count; used += cycles[index++].count) {
    cycles[index] = (BoardCycle){visits + used, region.cycles[index].count};
    memcpy(cycles[index].visits, region.cycles[index].visits, cycles[index].count * sizeof *visits);
  }
  mirror(region, ranks);
  if (compare_regions((Region){cycles, region.count, region.land, region.number}, region, ranks) < 0)
    mirror(region, ranks);
}

static void add_region(Writer *writer, const BoardMap *map, const int *lives, int number, int land) {
  Region region = {writer->cycles + writer->cycle_count, 0, land, number};
  BoardPieces seen = 0;
  BOARD_EACH_CORNER(map, corner) {
    if (board_region_of(map, corner) != number || !board_node_of(map, corner)->lives) continue;
    writer->ranks[corner / 4] = (writer->ranks[corner / 4] | UNNAMED) + lives[number];
    if (seen & board_piece_of(map, corner)) continue;
    seen |= board_piece_of(map, corner);
    region.cycles[region.count] = board_read_cycle(map, lives, corner, writer->visits + writer->visit_count);
    writer->visit_count += region.cycles[region.count++].count;
  }
  writer->cycle_count += region.count;
  normalise(region, NULL);
  writer->regions[writer->region_count++] = region;
}

// Notes that what was written from `start` on stands for a node, as seen from a region.
static void add_token(Writer *writer, size_t start, int node, int region) {
  if (!writer->tokens) return;
  int corner = 4 * node + (board_region_of(writer->map, 4 * node) != region);
  LIST_PUSH(*writer->tokens, (BoardToken){start - writer->origin, writer->out->size - writer->origin, corner});
}

static void write_cycle(Writer *writer, BoardCycle cycle, int region) {
  int smalls = 0;
  for (const BoardVisit *visit = cycle.visits; visit < cycle.visits + cycle.count; visit++) {
    size_t start = writer->out->size;
    if (visit->symbol < BOARD_SHARED) {
      buffer_char(writer->out, (char)('0' + visit->symbol));
      add_token(writer, start, visit->node, region);
      continue;
    }
    bool is_capital = visit->symbol == BOARD_SHARED;
    uint16_t *letter = &writer->ranks[visit->node];
    if (*letter >= UNNAMED) *letter = is_capital ? ++writer->capitals : ++smalls;
    buffer_char(writer->out, (char)((is_capital ? 'A' : 'a') + (*letter - 1) % 26));
    for (int primes = (*letter - 1) / 26; primes > 0; primes--) buffer_char(writer->out, '\'');
    add_token(writer, start, visit->node, region);
  }
}

static void write_region(Writer *writer, Region region) {
  int untouched = 0;
  while (untouched < region.count && region.cycles[untouched].visits->symbol == 0) untouched++;
  if (untouched > 1) {
    size_t start = writer->out->size;
    buffer_string(writer->out, "0*");
    buffer_int(writer->out, untouched);
    for (int index = 0; index < untouched; index++) {
      add_token(writer, start, region.cycles[index].visits->node, region.number);
    }
  } else {
    write_cycle(writer, region.cycles[0], region.number);
  }
  for (int index = untouched > 1 ? untouched : 1; index < region.count; index++) {
    buffer_char(writer->out, '.');
    write_cycle(writer, region.cycles[index], region.number);
  }
}

// Takes out the least unwritten region, from `land` while that has any. The letters given so far break ties.
static Region take_next(Writer *writer, int land) {
  Region *regions = writer->regions;
  int best = 0;
  for (int index = 0; index < writer->region_count; index++) {
    int order = (regions[best].land == land) - (regions[index].land == land);
    if (!order) order = compare_regions(regions[index], regions[best], NULL);
    if (order > 0) continue;
    normalise(regions[index], writer->ranks);
    if (order < 0 || compare_regions(regions[index], regions[best], writer->ranks) < 0) best = index;
  }
  Region next = regions[best];
  regions[best] = regions[--writer->region_count];
  return next;
}

void board_write_position(const BoardMap *map, Buffer *out, BoardTokens *tokens) {
  int lives[BOARD_MAX_REGIONS];
  int lands[BOARD_MAX_REGIONS];
  board_region_lives(map, lives);
  if (!board_find_lands(map, lands)) buffer_char(out, '!');
  Writer writer = {.map = map, .out = out, .origin = out->size, .tokens = tokens};
  for (int region = 0; region < map->region_count; region++) {
    if (lands[region] != BOARD_NONE) add_region(&writer, map, lives, region, lands[region]);
  }
  for (int land = BOARD_NONE; writer.region_count;) {
    Region region = take_next(&writer, land);
    if (land != BOARD_NONE) buffer_char(out, region.land == land ? '|' : '+');
    if (region.land != land) writer.capitals = 0;
    land = region.land;
    write_region(&writer, region);
  }
}
