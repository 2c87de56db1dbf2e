#include "chocolate/openings.h"

#include "base/memory.h"

void chocolate_openings_start(ChocolateOpenings *openings, ChocolateSearch *search, const ChocolateBar *bar) {
  ChocolateSplit *subsets = memory_resize(openings->subsets, CHOCOLATE_SUBSET_ROOM, sizeof *subsets);
  *openings = (ChocolateOpenings){.bar = bar, .search = search, .subsets = subsets, .asking = -1};
  if (chocolate_asked_area(bar) == (uint64_t)bar->width * bar->height) {
    chocolate_search_prepare(search, bar);
  } else {
    openings->bar = NULL;
  }
}

static int direction_count(const ChocolateBar *bar) { return bar->width == bar->height ? 1 : 2; }

static bool next_opening(ChocolateOpenings *openings) {
  const ChocolateBar *bar = openings->bar;
  const ChocolatePortions *portions = &openings->search->portions;
  ChocolateSplit split = {0};
  // When the first friend has a twin on the other side, the same break also comes with its sides swapped.
  while (!split.rest || ((split.rest & 1) && split.rest < split.part)) {
    if (openings->directions_begun && chocolate_splits_next(&openings->splits, portions, &split)) continue;
    if (openings->directions_begun == direction_count(bar)) return false;
    uint32_t kept = openings->directions_begun++ ? bar->width : bar->height;
    chocolate_splits_start(&openings->splits, portions, portions->everyone, true, kept, 0, openings->subsets);
  }
  uint32_t kept = openings->splits.modulus;
  uint32_t at = split.area / kept;
  openings->current = (ChocolateOpening){openings->directions_begun == 1, at, 0, -1};
  for (ChocolateGroup left = split.part; left; left &= left - 1) {
    openings->current.first_friends |= 1U << portions->friend_of[__builtin_ctz(left)];
  }
  openings->sides[0] = (ChocolateQuestion){split.part, kept, at, 0, true};
  openings->sides[1] = (ChocolateQuestion){split.rest, kept, bar->width + bar->height - kept - at, 0, true};
  return true;
}

// A groove past the middle is the mirror image of one before it.
static void record_groove(ChocolateOpenings *openings) {
  ChocolateOpening opening = openings->current;
  uint32_t length = opening.is_vertical ? openings->bar->width : openings->bar->height;
  if (2 * opening.at > length) {
    opening.at = length - opening.at;
    opening.first_friends ^= openings->search->portions.everyone;
    if (opening.failing_side >= 0) opening.failing_side ^= 1;
  }
  if (opening.at > CHOCOLATE_GROOVES_LISTED) return;
  ChocolateOpening *groove = &openings->grooves[opening.is_vertical][opening.at - 1];
  if (groove->at == 0 || (groove->failing_side >= 0 && opening.failing_side < 0)) *groove = opening;
}

static void record(ChocolateOpenings *openings, int failing_side) {
  bool works = failing_side < 0;
  openings->current.failing_side = failing_side;
  record_groove(openings);
  uint32_t index = openings->counts[works]++;
  if (index < CHOCOLATE_OPENINGS_LISTED) openings->listed[works][index] = openings->current;
  openings->asking = -1;
}

static void ask(ChocolateOpenings *openings, int side) {
  openings->asking = side;
  if (chocolate_group_size(openings->sides[side].group) > 1) {
    chocolate_search_start(openings->search, openings->sides[side]);
  }
}

static ChocolateVerdict answer(ChocolateOpenings *openings, ContestWork *work) {
  ChocolateQuestion side = openings->sides[openings->asking];
  if (chocolate_misfits(&openings->search->portions, side.group, side.kept, side.length)) return CHOCOLATE_NO;
  return chocolate_group_size(side.group) == 1 ? CHOCOLATE_YES : chocolate_search_step(openings->search, work);
}

bool chocolate_openings_step(ChocolateOpenings *openings, ContestWork *work) {
  const int64_t cost_of_starting = 20;
  const ChocolateQuestion *sides = openings->sides;
  if (!openings->bar) return true;
  for (; work->budget > 0; work->budget -= cost_of_starting) {
    if (openings->asking < 0 && !next_opening(openings)) return true;
    int smaller = chocolate_group_size(sides[1].group) < chocolate_group_size(sides[0].group);
    if (openings->asking < 0) ask(openings, smaller);
    ChocolateVerdict verdict = answer(openings, work);
    if (verdict == CHOCOLATE_NO) {
      record(openings, openings->asking);
    } else if (verdict == CHOCOLATE_YES && openings->asking == smaller) {
      ask(openings, !smaller);
    } else if (verdict == CHOCOLATE_YES) {
      record(openings, -1);
    }
  }
  double directions_done = openings->directions_begun - 1 + chocolate_splits_passed(&openings->splits);
  work->fraction = directions_done / direction_count(openings->bar);
  return false;
}
