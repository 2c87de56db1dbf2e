#include "biobots/strips.h"

#include <stdlib.h>

#include "base/require.h"

static void open_run(BiobotsStrips *strips, uint32_t start, uint32_t end, bool is_on, uint32_t line) {
  if (start == end) return;
  strips->runs[start] = (BiobotsRun){end, line, is_on};
  if (is_on) strips->columns_on += strips->edges[end] - strips->edges[start];
  for (int level = 0; level < BIOBOTS_STRIP_LEVELS; level++, start >>= 6) {
    strips->starts[level][start >> 6] |= UINT64_C(1) << (start & 63);
  }
}

static BiobotsRun close_run(BiobotsStrips *strips, uint32_t start, uint32_t line) {
  BiobotsRun run = strips->runs[start];
  uint32_t west = strips->edges[start];
  uint32_t east = strips->edges[run.end];
  if (run.is_on) strips->columns_on -= east - west;
  BiobotsRects *swept = strips->swept[run.is_on];
  if (swept && run.since != line) LIST_PUSH(*swept, (BiobotsRect){west, line, east - 1, run.since - 1});
  for (int level = 0; level < BIOBOTS_STRIP_LEVELS; level++, start >>= 6) {
    if ((strips->starts[level][start >> 6] &= ~(UINT64_C(1) << (start & 63))) != 0) break;
  }
  return run;
}

void biobots_strips_start(BiobotsStrips *strips, const uint32_t *edges, uint32_t cell_count, uint32_t line) {
  REQUIRE(cell_count >> 6 * BIOBOTS_STRIP_LEVELS == 0);
  *strips = (BiobotsStrips){.edges = edges, .cell_count = cell_count};
  strips->runs = memory_resize(NULL, cell_count, sizeof *strips->runs);
  for (int level = 0; level < BIOBOTS_STRIP_LEVELS; level++) {
    strips->starts[level] = memory_zeroed((cell_count >> 6 * (level + 1)) + 1, sizeof(uint64_t));
  }
  open_run(strips, 0, cell_count, false, line);
}

uint32_t biobots_run_start(const BiobotsStrips *strips, uint32_t cell) {
  // Cell 0 always starts a run, so the climb ends.
  int level = 0;
  uint64_t word;
  for (; (word = strips->starts[level][cell >> 6] << (63 - (cell & 63))) == 0; level++) cell = (cell >> 6) - 1;
  cell -= (uint32_t)__builtin_clzll(word);
  while (level-- > 0) cell = cell * 64 + 63 - (uint32_t)__builtin_clzll(strips->starts[level][cell]);
  return cell;
}

void biobots_strips_paint(BiobotsStrips *strips, uint32_t start, uint32_t end, bool is_on, uint32_t line) {
  if (start >= end) return;
  uint32_t first = biobots_run_start(strips, start);
  if (strips->runs[first].is_on == is_on) {
    if (strips->runs[first].end >= end) return;
    start = first;
  } else if (first == start && start > 0) {
    start = first = biobots_run_start(strips, start - 1);
  }
  uint32_t closed_to = first;
  while (closed_to < end || (closed_to == end && end < strips->cell_count && strips->runs[end].is_on == is_on)) {
    BiobotsRun run = close_run(strips, closed_to, line);
    closed_to = run.end;
    if (run.is_on == is_on && closed_to > end) end = closed_to;
  }
  open_run(strips, first, start, !is_on, line);
  open_run(strips, start, end, is_on, line);
  open_run(strips, end, closed_to, !is_on, line);
}

void biobots_strips_finish(BiobotsStrips *strips) {
  for (uint32_t start = 0; start < strips->cell_count;) start = close_run(strips, start, 0).end;
  free(strips->runs);
  for (int level = 0; level < BIOBOTS_STRIP_LEVELS; level++) free(strips->starts[level]);
}
