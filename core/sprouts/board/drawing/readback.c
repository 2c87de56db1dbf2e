#include "sprouts/board/drawing/readback.h"

#include <stddef.h>

enum { UNSEEN = -2 };

// Twice the area that an edge sweeps as seen from the board's corner. Round a boundary these add up to what it
// encloses.
static int64_t swept_area(const Board *board, int edge) {
  int64_t area = 0;
  for (const BoardPoint *to = board->points + board->starts[edge] + 1; to < board->points + board->starts[edge + 1];
       to++) {
    area += (int64_t)to->y * -to[-1].x + (int64_t)to->x * to[-1].y;
  }
  return area;
}

static int edge_winding(const Board *board, int edge, BoardPoint point) {
  int winding = 0;
  for (const BoardPoint *to = board->points + board->starts[edge] + 1; to < board->points + board->starts[edge + 1];
       to++) {
    if ((to[-1].y > point.y) != (to->y > point.y)) winding += board_winding(to[-1], *to, point);
  }
  return winding;
}

// How often a boundary winds round a point that is not on it or, with no point, twice the area that it encloses.
static int64_t walk_boundary(const Board *board, int first, const BoardPoint *point) {
  int64_t sum = 0;
  int corner = first;
  while (board_node_of(&board->map, corner)->degree) {
    int edge = board_dart(&board->map, corner)->edge;
    int64_t part = point ? edge_winding(board, edge, *point) : swept_area(board, edge);
    sum += board->map.edge_darts[edge] == corner ? part : -part;
    corner = board_next_corner(&board->map, corner);
    if (corner == first) break;
  }
  return sum;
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
      int64_t area = walk_boundary(board, corner, NULL);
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
          walk_boundary(board, enclosing[index], &board->places[*outside / 4])) {
        smallest = areas[index];
        face = enclosing[index];
      }
    }
    label_boundary(map, *outside, face, faces);
  }
}

// The region whose boundaries wind round a point, or BOARD_NONE. With no point, the one whose area comes out negative.
static int find_region(const Board *board, const BoardPoint *point) {
  const BoardMap *map = &board->map;
  int64_t sums[BOARD_MAX_REGIONS] = {0};
  for (int edge = 0; edge < map->edge_count; edge++) {
    int64_t part = point ? edge_winding(board, edge, *point) : -swept_area(board, edge);
    sums[board_region_of(map, map->edge_darts[edge])] += part;
    sums[board_region_of(map, board_dart(map, map->edge_darts[edge])->twin)] -= part;
  }
  for (int region = 0; region < map->region_count; region++) {
    if (sums[region] > 0) return region;
  }
  return point ? BOARD_NONE : 0;
}

int board_outer_region(const Board *board) { return find_region(board, NULL); }

int board_region_at(const Board *board, BoardPoint point) {
  int region = find_region(board, &point);
  return region == BOARD_NONE ? board_outer_region(board) : region;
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
