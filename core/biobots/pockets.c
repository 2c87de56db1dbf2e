#include "biobots/pockets.h"

#include <stdlib.h>

#include "biobots/sort.h"

static uint32_t root_of(uint32_t *parents, uint32_t index) {
  while (parents[index] != index) index = parents[index] = parents[parents[index]];
  return index;
}

// By the line along their north or south side, and then from west to east.
static void sort_sides(const BiobotsRoom *room, const BiobotsRects *regions, bool is_north, BiobotsKeyed *sides,
                       BiobotsKeyed *scratch) {
  for (uint32_t i = 0; i < regions->count; i++) sides[i] = (BiobotsKeyed){regions->items[i].x1, i};
  biobots_sort(sides, scratch, regions->count, room->columns);
  for (size_t i = 0; i < regions->count; i++) {
    const BiobotsRect *region = &regions->items[sides[i].item];
    sides[i].key = is_north ? region->y2 + 1 : region->y1;
  }
  biobots_sort(sides, scratch, regions->count, room->rows);
}

void biobots_find_pockets(const BiobotsRoom *room, const BiobotsRects *regions, BiobotsPockets *pockets) {
  const size_t count = regions->count;
  BiobotsKeyed *norths = memory_resize(NULL, 3 * count, sizeof *norths);
  BiobotsKeyed *souths = norths + count;
  sort_sides(room, regions, true, norths, souths + count);
  sort_sides(room, regions, false, souths, souths + count);
  uint32_t *parents = memory_zeroed(2 * count, sizeof *parents);
  for (uint32_t i = 0; i < count; i++) parents[i] = i;
  for (const BiobotsKeyed *north = norths, *south = souths; north < norths + count && south < souths + count;) {
    const BiobotsRect *below = &regions->items[north->item];
    const BiobotsRect *above = &regions->items[south->item];
    bool share_line = north->key == south->key;
    if (share_line && below->x1 <= above->x2 && above->x1 <= below->x2) {
      uint32_t root = root_of(parents, south->item);
      parents[root_of(parents, north->item)] = root;
    }
    if (share_line ? below->x2 < above->x2 : north->key < south->key) {
      north++;
    } else {
      south++;
    }
  }
  uint32_t *pocket_numbers = parents + count;
  for (size_t i = count; i-- > 0;) {
    BiobotsRect region = regions->items[norths[i].item];
    uint32_t *number = &pocket_numbers[root_of(parents, norths[i].item)];
    if (*number == 0) {
      LIST_PUSH(*pockets, (BiobotsPocket){region, region.x2, region.y2});
      *number = (uint32_t)pockets->count;
    }
    BiobotsRect *bounds = &pockets->items[*number - 1].bounds;
    if (region.x1 < bounds->x1) bounds->x1 = region.x1;
    if (region.y1 < bounds->y1) bounds->y1 = region.y1;
    if (region.x2 > bounds->x2) bounds->x2 = region.x2;
  }
  free(parents);
  free(norths);
}
