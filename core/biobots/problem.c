#include "biobots/problem.h"

#include "biobots/sweep.h"

static BiobotsRoom room;
static int64_t stuck;

BiobotsRoom *biobots_current_room(void) { return &room; }

static ContestRead read_case(ContestReader *reader) { return biobots_read_room(&room, reader); }

static uint32_t count_items(void) { return (uint32_t)room.walls.count; }

static void write_case(Buffer *out) { biobots_write_room(&room, out); }

static bool solve(ContestReader *reader, ContestWork *work, int64_t *answer) {
  BiobotsCount count = biobots_count(&room);
  Error *note = count.has_overlap ? contest_note(reader, "overlap", reader->case_start) : NULL;
  if (note) {
    error_add_int(note, "x", count.overlap_x);
    error_add_int(note, "y", count.overlap_y);
  }
  work->budget -= (int64_t)room.walls.count;
  *answer = stuck = count.stuck;
  return true;
}

static void describe(Json *json) {
  json_int(json, "rows", room.rows);
  json_int(json, "columns", room.columns);
  json_int(json, "wallCount", (int64_t)room.walls.count);
  json_big_int(json, "stuck", stuck);
}

const ContestProblem biobots_problem = {
    .terminator = "0 0 0",
    .layout = {.header_size = 3, .item_size = 4, .most_items = BIOBOTS_MAX_WALLS},
    .read = read_case,
    .count_items = count_items,
    .write = write_case,
    .solve = solve,
    .describe = describe,
};
