#include "biobots/room.h"

#include <string.h>

#include "base/require.h"

static bool read_wall_carefully(const BiobotsRoom *room, ContestReader *reader, uint32_t *ends) {
  size_t start = 0;
  for (int i = 0; i < 4; i++) {
    bool is_x = i % 2 == 0;
    uint64_t value;
    uint32_t most = (is_x ? room->columns : room->rows) - 1;
    if (!contest_read_number(reader, is_x ? "x-range" : "y-range", 0, most, &value)) return false;
    if (i == 0) start = reader->number_start;
    ends[i] = (uint32_t)value;
  }
  if (ends[0] > ends[2] || ends[1] > ends[3]) return contest_fail(reader, "wall-backwards", start);
  if (ends[1] != ends[3]) contest_note(reader, "tall-wall", start);
  return true;
}

static bool read_walls(BiobotsRoom *room, ContestReader *reader, size_t count) {
  // A count that the rest of the text cannot live up to takes no memory.
  const size_t shortest_wall = sizeof " 0 0 0 0" - 1;
  size_t most = (reader->text.size - reader->at) / shortest_wall;
  LIST_RESERVE(room->walls, count < most ? count : most);
  bool met_tall = false;
  for (size_t i = 0; i < count; i++) {
    size_t before = reader->at;
    uint32_t ends[4];
    if (!contest_read_four(reader, ends) || ends[0] > ends[2] || ends[2] >= room->columns || ends[3] >= room->rows ||
        (met_tall ? ends[1] > ends[3] : ends[1] != ends[3])) {
      reader->at = before;
      if (!read_wall_carefully(room, reader, ends)) return false;
      met_tall |= ends[1] != ends[3];
    }
    REQUIRE(room->walls.count < room->walls.capacity);
    room->walls.items[room->walls.count++] = (BiobotsRect){ends[0], ends[1], ends[2], ends[3]};
  }
  return true;
}

ContestRead biobots_read_room(BiobotsRoom *room, ContestReader *reader) {
  uint64_t rows;
  uint64_t columns;
  uint64_t count;
  room->walls.count = 0;
  if (!contest_read_number(reader, "side-range", 0, BIOBOTS_MAX_SIDE, &rows) ||
      !contest_read_number(reader, "side-range", 0, BIOBOTS_MAX_SIDE, &columns) ||
      !contest_read_number(reader, "wall-count-range", 0, BIOBOTS_MAX_WALLS, &count)) {
    return CONTEST_READ_FAILED;
  }
  if (rows == 0 && columns == 0 && count == 0) return CONTEST_READ_TERMINATOR;
  if (rows == 0 || columns == 0) {
    contest_fail(reader, "empty-room", reader->case_start);
    return CONTEST_READ_FAILED;
  }
  if (rows > BIOBOTS_CONTEST_SIDE || columns > BIOBOTS_CONTEST_SIDE) {
    contest_note(reader, "large-room", reader->case_start);
  }
  if (count > BIOBOTS_CONTEST_WALLS) contest_note(reader, "many-walls", reader->number_start);
  room->rows = (uint32_t)rows;
  room->columns = (uint32_t)columns;
  if (read_walls(room, reader, (size_t)count)) return CONTEST_READ_CASE;
  if (strcmp(reader->error.code, "cut-short") == 0) {
    reader->error.code = "walls-missing";
    error_add_int(&reader->error, "count", (int64_t)count);
    error_add_int(&reader->error, "read", (int64_t)room->walls.count);
  }
  return CONTEST_READ_FAILED;
}

void biobots_write_room(const BiobotsRoom *room, Buffer *out) {
  contest_write_line(out, (uint64_t[]){room->rows, room->columns, room->walls.count}, 3);
  for (size_t i = 0; i < room->walls.count; i++) {
    const BiobotsRect *wall = &room->walls.items[i];
    contest_write_line(out, (uint64_t[]){wall->x1, wall->y1, wall->x2, wall->y2}, 4);
  }
}
