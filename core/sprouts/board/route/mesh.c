#include "sprouts/board/route/mesh.h"

#include <stdlib.h>

#include "base/memory.h"

enum { FRAME_STEPS = 10, FAR = 8 * BOARD_EXTENT };

static void set_side(BoardMesh *mesh, int index, BoardSide side) {
  mesh->sides[index] = side;
  mesh->vertices[side.origin].side = index;
  if (side.twin != BOARD_NONE) mesh->sides[side.twin].twin = index;
}

// The corner of a side's triangle that is not on the side.
static BoardPoint apex(const BoardMesh *mesh, int side) { return board_side_origin(mesh, board_previous_side(side)); }

static int64_t side_of(const BoardMesh *mesh, int side, BoardPoint point) {
  return board_side(board_side_origin(mesh, side), board_side_origin(mesh, board_next_side(side)), point);
}

static bool can_flip(const BoardMesh *mesh, int side) {
  int twin = mesh->sides[side].twin;
  return twin != BOARD_NONE && !mesh->sides[side].wall &&
         board_side(apex(mesh, side), board_side_origin(mesh, side), apex(mesh, twin)) > 0 &&
         board_side(apex(mesh, twin), board_side_origin(mesh, twin), apex(mesh, side)) > 0;
}

// Swaps the diagonal of two triangles. The new diagonal is the side before `side`.
static void flip(BoardMesh *mesh, int side) {
  int twin = mesh->sides[side].twin;
  int before = board_previous_side(side);
  int twin_before = board_previous_side(twin);
  BoardSide ours = mesh->sides[before];
  BoardSide theirs = mesh->sides[twin_before];
  set_side(mesh, side, theirs);
  set_side(mesh, twin, ours);
  set_side(mesh, before, (BoardSide){ours.origin, twin_before, false});
  set_side(mesh, twin_before, (BoardSide){theirs.origin, before, false});
  mesh->vertices[mesh->sides[board_next_side(side)].origin].side = board_next_side(side);
  mesh->vertices[mesh->sides[board_next_side(twin)].origin].side = board_next_side(twin);
}

// Whether the angles that face a side add up to clearly more than a half turn. Rounding here can only cost beauty.
static bool should_flip(const BoardMesh *mesh, int side) {
  if (!can_flip(mesh, side)) return false;
  double sines[2];
  double cosines[2];
  for (int index = 0; index < 2; index++, side = mesh->sides[side].twin) {
    BoardPoint from = board_side_origin(mesh, side);
    BoardPoint to = board_side_origin(mesh, board_next_side(side));
    BoardPoint top = apex(mesh, side);
    sines[index] = (double)board_side(from, to, top);
    cosines[index] = (double)(from.x - top.x) * (to.x - top.x) + (double)(from.y - top.y) * (to.y - top.y);
  }
  double first = sines[0] * cosines[1];
  double second = sines[1] * cosines[0];
  return sines[0] == 0 || first + second < -1e-9 * (fabs(first) + fabs(second));
}

// Restores the Delaunay property beyond a side that faces a new vertex.
static void improve(BoardMesh *mesh, int side) {
  while (should_flip(mesh, side)) {
    int beyond = board_next_side(mesh->sides[side].twin);
    flip(mesh, side);
    improve(mesh, beyond);
  }
}

// A side of the triangle that holds a point, found by walking from the last one found.
static int locate(const BoardMesh *mesh, BoardPoint point) {
  int side = mesh->recent;
  // Varying which side is tried first keeps the walk from circling.
  for (uint32_t whim = 0, passed = 0; passed < 3; whim = whim * 69069 + 1) {
    if (side_of(mesh, side, point) < 0) {
      side = mesh->sides[side].twin;
      side = whim >> 31 ? board_next_side(side) : board_previous_side(side);
      passed = 0;
    } else {
      side = board_next_side(side);
      passed++;
    }
  }
  return side;
}

// Returns the vertex at a point, adding it unless it is there.
static int insert(BoardMesh *mesh, BoardPoint point, BoardPieces piece) {
  int first = mesh->recent = locate(mesh, point) / 3 * 3;
  BoardSide old[3];
  for (int index = 0; index < 3; index++) {
    old[index] = mesh->sides[first + index];
    if (board_same_point(mesh->vertices[old[index].origin].point, point)) return old[index].origin;
  }
  int vertex = mesh->vertex_count++;
  mesh->vertices[vertex] = (BoardVertex){point, piece, 0};
  const int parts[3] = {first, mesh->side_count, mesh->side_count + 3};
  mesh->side_count += 6;
  for (int index = 0; index < 3; index++) {
    set_side(mesh, parts[index], old[index]);
    set_side(mesh, parts[index] + 1, (BoardSide){old[(index + 1) % 3].origin, parts[(index + 1) % 3] + 2, false});
    set_side(mesh, parts[index] + 2, (BoardSide){vertex, parts[(index + 2) % 3] + 1, false});
  }
  // A point on a side leaves one flat triangle, which goes at the first flip.
  for (int index = 0; index < 3; index++) improve(mesh, parts[index]);
  return vertex;
}

// The triangle corner at a vertex that holds the direction to `target`, counting its own side but not the other.
static int corner_toward(const BoardMesh *mesh, int vertex, BoardPoint target) {
  int side = mesh->vertices[vertex].side;
  while (side_of(mesh, side, target) < 0 || side_of(mesh, board_previous_side(side), target) <= 0) {
    side = board_turn_side(mesh, side);
  }
  return side;
}

// Flips the sides that cross a segment until it is a side itself. Some crossing side can always be flipped; choosing
// among them at random ends quickly, where a fixed order may go back and forth.
static void add_wall(BoardMesh *mesh, int from, int to) {
  BoardPoint start = mesh->vertices[from].point;
  BoardPoint target = mesh->vertices[to].point;
  int side = corner_toward(mesh, from, target);
  for (uint64_t whim = 0; mesh->sides[board_next_side(side)].origin != to; side = corner_toward(mesh, from, target)) {
    for (int crossed = board_next_side(side);;) {
      int twin = mesh->sides[crossed].twin;
      int64_t near = board_side(start, target, apex(mesh, crossed));
      int64_t far = board_side(start, target, apex(mesh, twin));
      bool still_crosses = (near < 0 && far > 0) || (near > 0 && far < 0);
      whim = board_mix(whim);
      if (can_flip(mesh, crossed) && (!still_crosses || whim % 4 == 0)) {
        flip(mesh, crossed);
        break;
      }
      if (mesh->sides[board_previous_side(twin)].origin == to) break;
      crossed = far > 0 ? board_next_side(twin) : board_previous_side(twin);
    }
  }
  mesh->sides[side].wall = mesh->sides[mesh->sides[side].twin].wall = true;
}

static BoardPoint frame_point(int index) {
  int along = index % FRAME_STEPS * (BOARD_EXTENT / FRAME_STEPS);
  BoardPoint point = {along, 0};
  for (int turn = index / FRAME_STEPS % 4; turn > 0; turn--) point = (BoardPoint){BOARD_EXTENT - point.y, point.x};
  return point;
}

// Run twice: walls go in only once all the vertices are there.
static void trace_region(BoardMesh *mesh, const Board *board, int region, bool walls) {
  const BoardMap *map = &board->map;
  for (int index = 0; index < 4 * FRAME_STEPS; index++) {
    int vertex = insert(mesh, frame_point(index), 0);
    if (walls) add_wall(mesh, vertex, insert(mesh, frame_point(index + 1), 0));
  }
  BOARD_EACH_CORNER(map, corner) {
    if (board_region_of(map, corner) != region) continue;
    BoardPieces piece = board_piece_of(map, corner);
    int last = insert(mesh, board->places[corner / 4], piece);
    int size = board_node_of(map, corner)->degree ? board_edge_size(board, board_dart(map, corner)->edge) : 0;
    for (int steps = 1; steps < size; steps++) {
      int vertex = insert(mesh, board_along_dart(board, corner, steps), piece);
      if (walls) add_wall(mesh, last, vertex);
      last = vertex;
    }
  }
}

void board_mesh_build(BoardMesh *mesh, const Board *board, int region) {
  size_t most = board_point_count(board) + BOARD_MAX_PIECES + 4 * FRAME_STEPS + 3;
  *mesh = (BoardMesh){memory_zeroed(6 * most, sizeof(BoardSide)), memory_zeroed(most, sizeof(BoardVertex)), 3, 3, 0};
  const BoardPoint outside[3] = {{-FAR, FAR}, {FAR, FAR}, {0, -FAR}};
  for (int index = 0; index < 3; index++) {
    mesh->vertices[index].point = outside[index];
    set_side(mesh, index, (BoardSide){index, BOARD_NONE, true});
  }
  trace_region(mesh, board, region, false);
  trace_region(mesh, board, region, true);
  for (bool flipped = true; flipped;) {
    flipped = false;
    for (int side = 0; side < mesh->side_count; side++) {
      if (!should_flip(mesh, side)) continue;
      flip(mesh, side);
      flipped = true;
    }
  }
}

void board_mesh_free(BoardMesh *mesh) {
  free(mesh->sides);
  free(mesh->vertices);
}

int board_mesh_corner(const BoardMesh *mesh, const Board *board, int corner) {
  int vertex = 0;
  while (!board_same_point(mesh->vertices[vertex].point, board->places[corner / 4])) vertex++;
  if (!board_node_of(&board->map, corner)->degree) return mesh->vertices[vertex].side;
  return corner_toward(mesh, vertex, board_along_dart(board, corner, 1));
}
