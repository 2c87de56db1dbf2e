// Making moves in a game. web/api/sprouts/game/game.js is the other side.
#include "sprouts/board/drawing/readback.h"
#include "sprouts/board/drawing/room.h"
#include "sprouts/board/map/census.h"
#include "sprouts/board/moves.h"
#include "sprouts/board/report/report.h"
#include "sprouts/board/route/route.h"
#include "sprouts/board/stroke/stroke.h"
#include "wasm/sprouts-game.h"

enum { MAX_LISTED_MOVES = 100000, DRAG_STEPS = 4 };

// What game_move does with a move.
enum { PLAY, PREVIEW, PICTURE, SWITCH_SIDE };

static Board scratch;
static BoardCurve curve;

// One for a list that is made at once, and one for a list that is made in slices meanwhile.
static struct {
  BoardListing listing;
  size_t reported;
} lists[2];

static bool is_spot(int spot) {
  bool exists = spot >= 1 && spot <= board_spot_count(&wasm_game->board.map);
  if (!exists) wasm_refuse("no-such-spot", spot);
  return exists;
}

static void report_reachable(int spot, int corner) {
  bool reachable[BOARD_MAX_SPOTS] = {0};
  board_mark_reachable(&wasm_game->board.map, spot, corner, reachable);
  board_report_spots(reachable, "reachable", wasm_reply());
}

WASM_EXPORT void game_reachable(int spot) {
  if (is_spot(spot)) report_reachable(spot - 1, BOARD_NONE);
}

// The input is pairs of floats. The reason is a BoardReason, and its place is in grid steps.
WASM_EXPORT void game_stroke(double reach, int play) {
  Text input = wasm_input();
  BoardStroke stroke = {(const void *)input.data, (int)(input.size / sizeof(BoardVector)),
                        board_clamp((float)reach, 1, 200)};
  BoardVerdict verdict = board_judge_stroke(&wasm_game->board, stroke, &curve);
  report_reachable(verdict.from_spot, verdict.corner);
  if (play && !verdict.fault.reason) {
    board_thin_stroke(&wasm_game->board, &curve);
    board_place_spot(&wasm_game->board, &curve);
    const char *problem = board_game_add_curve(wasm_game, &curve);
    if (problem == BOARD_TREE_FULL) {
      wasm_refuse(problem, 0);
      return;
    }
    if (problem) verdict.fault = (BoardFault){BOARD_TOO_TIGHT, curve.points[curve.middle]};
  }
  Json *json = wasm_reply();
  json_int(json, "reason", verdict.fault.reason);
  json_int(json, "x", verdict.fault.at.x);
  json_int(json, "y", verdict.fault.at.y);
  json_int(json, "from", verdict.from_spot + 1);
  json_int(json, "to", verdict.to_spot + 1);
}

// 0 stands for any spot.
WASM_EXPORT void game_list_start(int list, int from, int to, double limit) {
  if ((from && !is_spot(from)) || (to && !is_spot(to))) return;
  int most = (int)board_clamp((float)limit, 1, MAX_LISTED_MOVES);
  board_listing_start(&lists[list].listing, &wasm_game->board, from - 1, to - 1, most);
  lists[list].reported = 0;
}

// Compares or reports `budget` moves. None is reported until all are compared.
WASM_EXPORT void game_list_more(int list, int budget) {
  BoardListing *listing = &lists[list].listing;
  size_t *reported = &lists[list].reported;
  while (budget > 0 && board_listing_step(listing)) budget--;
  Json *json = wasm_reply();
  json_array(json, "moves");
  for (; budget > 0 && *reported < listing->options.count; budget--) {
    json_object(json, NULL);
    board_report_move(&listing->map, listing->options.items[(*reported)++].move, true, json);
    json_end_object(json);
  }
  json_end_array(json);
  json_bool(json, "complete", listing->is_complete);
  json_bool(json, "done", budget > 0);
}

WASM_EXPORT void game_random_move(uint32_t seed) {
  BoardMove move;
  if (board_random_move(&wasm_game->board, seed, &move))
    board_report_move(&wasm_game->board.map, move, false, wasm_reply());
}

// The input is the spots on the left, as 32-bit integers.
WASM_EXPORT void game_move(int from_spot, int to_spot, int from, int to, int purpose, int spot) {
  const BoardMap *map = &wasm_game->board.map;
  if (!board_can_join(map, from, to) || board_node_of(map, from)->spot != from_spot - 1 ||
      board_node_of(map, to)->spot != to_spot - 1) {
    wasm_refuse("illegal-move", 0);
    return;
  }
  BoardMove move = {from, to, 0};
  const int32_t *left = (const void *)wasm_input().data;
  for (size_t index = 0; index < wasm_input().size / sizeof *left; index++) {
    if (!is_spot(left[index])) return;
    move.left |= board_piece_of(map, 4 * map->spot_nodes[left[index] - 1]);
  }
  if (purpose == SWITCH_SIDE) {
    if (!is_spot(spot)) return;
    move.left ^= board_piece_of(map, 4 * map->spot_nodes[spot - 1]);
    board_report_move(map, move, true, wasm_reply());
  } else if (purpose == PLAY) {
    const char *problem = board_game_play(wasm_game, move);
    if (problem) wasm_refuse(problem, 0);
  } else if (!board_draw_move(&scratch, &wasm_game->board, &move, false)) {
    wasm_refuse("no-room", 0);
  } else {
    (purpose == PREVIEW ? board_report_last_curve : board_report_picture)(&scratch, wasm_bytes());
  }
}

WASM_EXPORT void game_drag(int spot, double x, double y) {
  if (!is_spot(spot)) return;
  int node = wasm_game->board.map.spot_nodes[spot - 1];
  BoardVector target = {board_clamp((float)x, 15, BOARD_SIZE - 15), board_clamp((float)y, 15, BOARD_SIZE - 15)};
  bool there = false;
  board_relax_start(&wasm_game->relaxer);
  for (int step = 0; step < DRAG_STEPS && !there; step++) {
    board_drag(&wasm_game->relaxer, &wasm_game->board, node, target);
    there = board_distance(wasm_game->board.places[node], board_snap(target)) < 0.5F;
  }
  json_bool(wasm_reply(), "done", there);
}

WASM_EXPORT void game_lands(void) {
  json_array(wasm_reply(), "lands");
  board_report_lands(&wasm_game->board, wasm_reply());
  json_end_array(wasm_reply());
}

// The nearest live spot and the nearest edge within reach, or 0 and -1; and the region.
WASM_EXPORT void game_point_at(double x, double y, double reach) {
  const Board *board = &wasm_game->board;
  BoardPoint point = board_snap((BoardVector){(float)x, (float)y});
  json_int(wasm_reply(), "spot", board_live_spot_near(board, point, (float)reach) + 1);
  json_int(wasm_reply(), "curve", board_edge_near(board, point, (float)reach / 2));
  json_int(wasm_reply(), "region", board_region_at(board, point));
}
