#include "biobots/cover.h"

#include "base/memory.h"
#include "base/require.h"

// Eight children to a node keep the tree small and shallow, which matters once it outgrows the cache.
enum { FAN_BITS = 3, FAN = 1 << FAN_BITS };

BiobotsCover biobots_cover_new(const uint32_t *edges, uint32_t cell_count) {
  BiobotsCover cover = {.cell_count = cell_count};
  BiobotsCoverNode *level =
      memory_zeroed(cell_count + cell_count / (FAN - 1) + 2 * FAN * BIOBOTS_COVER_LEVELS, sizeof *level);
  for (uint32_t i = 0; i < cell_count; i++) level[i].width = edges[i + 1] - edges[i];
  for (uint32_t count = cell_count; count > 1;) {
    REQUIRE(cover.top + 1 < BIOBOTS_COVER_LEVELS);
    cover.levels[cover.top++] = level;
    count = (count + FAN - 1) / FAN;
    BiobotsCoverNode *parents = level + count * FAN;
    for (uint32_t i = 0; i < count * FAN; i++) parents[i / FAN].width += level[i].width;
    level = parents;
  }
  cover.levels[cover.top] = level;
  return cover;
}

// These two give the change in the node's covered columns, modulo 2³².
static inline uint32_t change_below(BiobotsCoverNode *node, uint32_t columns) {
  node->covered_below += columns;
  return node->walls ? 0 : columns;
}

static inline uint32_t change_walls(BiobotsCoverNode *node, int32_t change) {
  uint32_t before = biobots_node_covered(node);
  node->walls += change;
  return biobots_node_covered(node) - before;
}

// The nodes that make up the range are children of the ancestors of its first and last cells.
void biobots_cover_change(BiobotsCover *cover, uint32_t start, uint32_t end, int32_t change) {
  const uint32_t first = start;
  const uint32_t last = end - 1;
  uint32_t west_change = 0;
  uint32_t east_change = 0;
  for (int level = 0; level <= cover->top; level++, start /= FAN, end /= FAN) {
    BiobotsCoverNode *nodes = cover->levels[level];
    west_change = change_below(&nodes[first >> level * FAN_BITS], west_change);
    east_change = change_below(&nodes[last >> level * FAN_BITS], east_change);
    while (start < end && start % FAN != 0) west_change += change_walls(&nodes[start++], change);
    while (start < end && end % FAN != 0) east_change += change_walls(&nodes[--end], change);
  }
}

static uint32_t next_in(const BiobotsCover *cover, int level, uint32_t index, uint32_t cell, bool is_covered) {
  const BiobotsCoverNode *node = &cover->levels[level][index];
  uint32_t covered = biobots_node_covered(node);
  uint32_t start = index << level * FAN_BITS;
  uint32_t found = cover->cell_count;
  if (index < cell >> level * FAN_BITS || covered == (is_covered ? 0 : node->width)) return found;
  if (covered == (is_covered ? node->width : 0)) return start > cell ? start : cell;
  for (uint32_t child = 0; child < FAN && found == cover->cell_count; child++) {
    found = next_in(cover, level - 1, index * FAN + child, cell, is_covered);
  }
  return found;
}

uint32_t biobots_cover_next(const BiobotsCover *cover, uint32_t cell, bool is_covered) {
  return next_in(cover, cover->top, 0, cell, is_covered);
}

static uint32_t last_in(const BiobotsCover *cover, int level, uint32_t index, uint32_t end) {
  const BiobotsCoverNode *node = &cover->levels[level][index];
  uint32_t node_end = (index + 1) << level * FAN_BITS;
  if (node->walls) return node_end < end ? node_end : end;
  if (node->covered_below == 0) return 0;
  uint32_t children_end = node_end <= end ? (index + 1) * FAN : ((end - 1) >> (level - 1) * FAN_BITS) + 1;
  uint32_t found = 0;
  for (uint32_t child = children_end; found == 0 && child > index * FAN;)
    found = last_in(cover, level - 1, --child, end);
  return found;
}

uint32_t biobots_cover_last(const BiobotsCover *cover, uint32_t end) { return last_in(cover, cover->top, 0, end); }
