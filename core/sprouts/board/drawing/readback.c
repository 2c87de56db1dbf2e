#include "sprouts/board/drawing/readback.h"

enum { UNSEEN = -2 };

// Twice the area that a boundary encloses, and how often it winds round a point that is not on it.
typedef struct {
  int64_t area;
  int winding;
} Walk;

static Walk walk_boundary(const Board *board, int first, BoardPoint point) {
  Walk walk = {0, 0};
  int corner = first;
  while (board_node_of(&board->map, corner)->degree) {
    int size = board_edge_size(board, board_dart(&board->map, corner)->edge);
    BoardPoint from = board->places[corner / 4];
    for (int steps = 1; steps < size; steps++) {
      BoardPoint to = board_along_dart(board, corner, steps);
      walk.area += board_side(from, to, point);
      walk.winding += board_winding(from, to, point);
      from = to;
    }
    corner = board_next_corner(&board->map, corner);
    if (corner == first) {
      break;
    }
  }
  return walk;
}

static void label_boundary(const BoardMap *map, int first, int face, BoardFaces *faces) {
  int corner = first;
  do {
    faces->of_corner[corner] = (int16_t)face;
    corner = board_next_corner(map, corner);
  } while (corner != first);
}

// With the region on its left, a boundary that encloses a face runs anticlockwise, and has positive
// area. Each piece has one other boundary, its outside, which lies in the smallest face round it.
void board_read_faces(const Board *board, BoardFaces *faces) {
  const BoardMap *map = &board->map;
  int64_t areas[BOARD_MAX_REGIONS];
  int enclosing[BOARD_MAX_REGIONS];
  int enclosing_count = 0;
  int outsides[BOARD_MAX_PIECES + BOARD_MAX_REGIONS];
  int outside_count = 0;
  BOARD_EACH_CORNER(map, corner) { faces->of_corner[corner] = UNSEEN; }
  BOARD_EACH_CORNER(map, corner) {
    if (faces->of_corner[corner] == UNSEEN) {
      label_boundary(map, corner, corner, faces);
      int64_t area = walk_boundary(board, corner, board->places[0]).area;
      if (area > 0 && enclosing_count < BOARD_MAX_REGIONS) {
        areas[enclosing_count] = area;
        enclosing[enclosing_count++] = corner;
      } else {
        outsides[outside_count++] = corner;
      }
    }
  }
  for (const int *outside = outsides; outside < outsides + outside_count; outside++) {
    int face = BOARD_NONE;
    int64_t smallest = INT64_MAX;
    for (int index = 0; index < enclosing_count; index++) {
      if (areas[index] < smallest && board_piece_of(map, enclosing[index]) != board_piece_of(map, *outside) &&
          walk_boundary(board, enclosing[index], board->places[*outside / 4]).winding) {
        smallest = areas[index];
        face = enclosing[index];
      }
    }
    label_boundary(map, *outside, face, faces);
  }
}

int board_outer_region(const Board *board) {
  BoardFaces faces;
  board_read_faces(board, &faces);
  BOARD_EACH_CORNER(&board->map, corner) {
    if (faces.of_corner[corner] == BOARD_NONE) {
      return board_region_of(&board->map, corner);
    }
  }
  return 0;
}

int board_region_at(const Board *board, BoardPoint point) {
  int windings[BOARD_MAX_REGIONS] = {0};
  const BoardMap *map = &board->map;
  for (int edge = 0; edge < map->edge_count; edge++) {
    for (int at = board->starts[edge] + 1; at < board->starts[edge + 1]; at++) {
      int winding = board_winding(board->points[at - 1], board->points[at], point);
      windings[board_region_of(map, map->edge_darts[edge])] += winding;
      windings[board_region_of(map, board_dart(map, map->edge_darts[edge])->twin)] -= winding;
    }
  }
  for (int region = 0; region < map->region_count; region++) {
    if (windings[region] > 0) return region;
  }
  return board_outer_region(board);
}

static bool order_matches(const Board *board, int dart) {
  const BoardMap *map = &board->map;
  int second = board_dart(map, dart)->clockwise;
  int third = board_dart(map, second)->clockwise;
  return board_node_of(map, dart)->degree < 3 ||
         board_turns_first_to(board->places[dart / 4], board_along_dart(board, third, 1),
                              board_along_dart(board, second, 1), board_along_dart(board, dart, 1));
}

bool board_reads_back(const Board *board) {
  const BoardMap *map = &board->map;
  BoardFaces faces;
  board_read_faces(board, &faces);
  int outer = BOARD_NONE;
  // There are as many faces as regions, so it is enough that no face holds two regions.
  BOARD_EACH_CORNER(map, corner) {
    int face = faces.of_corner[corner];
    if (face == BOARD_NONE) {
      face = outer = outer == BOARD_NONE ? corner : outer;
    }
    if (!order_matches(board, corner) || board_region_of(map, corner) != board_region_of(map, face)) {
      return false;
    }
  }
  return true;
}
