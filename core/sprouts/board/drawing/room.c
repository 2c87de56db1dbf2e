#include "sprouts/board/drawing/room.h"

enum { FEWEST_SAMPLES = 12, MOST_SAMPLES = 200, REFINEMENTS = 3 };

typedef struct {
  const Board *board;
  int corners[BOARD_MAX_DARTS];
  int count;
  bool is_outer;
  float enough;
  BoardVector middle;  // Of the region's corners.
  BoardDisc best;
  float best_score;
} Search;

// The distance from a point to the edge of the region, or 0 outside it.
static float clearance(const Search *search, BoardVector place) {
  const Board *board = search->board;
  BoardPoint point = board_snap(place);
  float least = BOARD_SIZE / 2.0F - board_max(fabsf(place.x - BOARD_SIZE / 2.0F), fabsf(place.y - BOARD_SIZE / 2.0F));
  // The frame goes once round the outer region, and each turn counts twice.
  int winding = 2 * search->is_outer;
  for (const int *corner = search->corners; corner < search->corners + search->count; corner++) {
    BoardPoint from = board->places[*corner / 4];
    least = board_min(least, board_distance(from, point));
    if (!board_node_of(&board->map, *corner)->degree) continue;
    for (int steps = 1; steps < board_edge_size(board, board_dart(&board->map, *corner)->edge); steps++) {
      BoardPoint to = board_along_dart(board, *corner, steps);
      least = board_min(least, board_distance_to_segment(from, to, point));
      winding += board_winding(from, to, point);
      from = to;
    }
  }
  return winding ? least : 0;
}

static void sample(Search *search, BoardVector low, BoardVector size, int count) {
  for (int row = 0; row < count; row++) {
    for (int column = 0; column < count; column++) {
      BoardVector place = {low.x + size.x * ((float)column + 0.5F) / (float)count,
                           low.y + size.y * ((float)row + 0.5F) / (float)count};
      float radius = clearance(search, place);
      float score = board_min(radius, search->enough) - 0.02F * board_length(board_minus(place, search->middle));
      if (radius <= 0 || score <= search->best_score) continue;
      search->best = (BoardDisc){place, radius};
      search->best_score = score;
    }
  }
}

BoardDisc board_find_room(const Board *board, int region, int outer, float enough) {
  const BoardMap *map = &board->map;
  Search search = {.board = board, .is_outer = region == outer, .enough = enough, .best_score = -INFINITY};
  BoardVector low = {BOARD_SIZE, BOARD_SIZE};
  BoardVector high = {0, 0};
  BOARD_EACH_CORNER(map, corner) {
    if (board_region_of(map, corner) != region) continue;
    search.corners[search.count++] = corner;
    BoardVector offset = board_minus(board_vector(board->places[corner / 4]), search.middle);
    search.middle = board_step(search.middle, offset, 1 / (float)search.count);
    int size = board_node_of(map, corner)->degree ? board_edge_size(board, board_dart(map, corner)->edge) : 0;
    for (int steps = 0; steps < size; steps++) {
      BoardVector place = board_vector(board_along_dart(board, corner, steps));
      low = (BoardVector){board_min(low.x, place.x), board_min(low.y, place.y)};
      high = (BoardVector){board_max(high.x, place.x), board_max(high.y, place.y)};
    }
  }
  if (search.is_outer) {
    low = (BoardVector){0, 0};
    high = (BoardVector){BOARD_SIZE, BOARD_SIZE};
  }
  search.best.centre = search.middle;
  BoardVector size = board_minus(high, low);
  int count = FEWEST_SAMPLES;
  for (; !search.best.radius && count < MOST_SAMPLES; count *= 2) sample(&search, low, size, count);
  size = board_scaled(size, 4 / (float)count);
  for (int round = 0; round < REFINEMENTS; round++, size = board_scaled(size, 0.4F)) {
    sample(&search, board_step(search.best.centre, size, -0.5F), size, 4);
  }
  return search.best;
}

int board_live_spot_near(const Board *board, BoardPoint point, float reach) {
  int spot = BOARD_NONE;
  for (int node = 0; node < board->map.node_count; node++) {
    float distance = board_distance(board->places[node], point);
    if (!board->map.nodes[node].lives || distance > reach) continue;
    reach = distance;
    spot = board->map.nodes[node].spot;
  }
  return spot;
}

int board_edge_near(const Board *board, BoardPoint point, float reach) {
  int nearest = BOARD_NONE;
  for (int edge = 0; edge < board->map.edge_count; edge++) {
    for (int at = board->starts[edge] + 1; at < board->starts[edge + 1]; at++) {
      float distance = board_distance_to_segment(board->points[at - 1], board->points[at], point);
      if (distance > reach) continue;
      reach = distance;
      nearest = edge;
    }
  }
  return nearest;
}
