// One game of Sprouts to an instance. web/api/sprouts/game/game.js is the other side. Spots are counted from 1.
#include <stdlib.h>

#include "sprouts/board/map/census.h"
#include "sprouts/board/moves.h"
#include "sprouts/board/record/record.h"
#include "sprouts/board/record/saved.h"
#include "sprouts/board/report.h"
#include "sprouts/board/route/route.h"
#include "sprouts/board/stroke/stroke.h"
#include "wasm/exchange.h"

enum { MAX_LISTED_MOVES = 100000, DRAG_STEPS = 4 };

static BoardGame *game;
static Board scratch;
static BoardCurve curve;
static Buffer record;
static BoardReader reader;

static void fail(const char *code, int spot) {
  Error error = {0};
  error_set(&error, code);
  error_add_int(&error, "spot", spot);
  wasm_fail(&error);
}

static bool is_spot(int spot) {
  bool exists = spot >= 1 && spot <= board_spot_count(&game->board.map);
  if (!exists) fail("no-such-spot", spot);
  return exists;
}

WASM_EXPORT void game_start(double spots, int misere, int brussels) {
  if (!(spots >= 1 && spots <= BOARD_MAX_START) || spots != (int)spots) {
    fail("spot-count", BOARD_MAX_START);
    return;
  }
  if (!game) game = memory_zeroed(1, sizeof *game);
  board_game_start(game, (int)spots, misere, brussels);
}

WASM_EXPORT void game_state(void) { board_report_state(game, wasm_reply()); }

WASM_EXPORT void game_picture(void) { board_report_picture(&game->board, wasm_bytes()); }

static void report_reachable(int spot, int corner) {
  bool reachable[BOARD_MAX_SPOTS] = {0};
  board_mark_reachable(&game->board.map, spot, corner, reachable);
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
  BoardVerdict verdict = board_judge_stroke(&game->board, stroke, &curve);
  report_reachable(verdict.from_spot, verdict.corner);
  if (play && !verdict.fault.reason) {
    board_thin_stroke(&game->board, &curve);
    board_place_spot(&game->board, &curve);
    if (!board_game_add_curve(game, &curve)) verdict.fault = (BoardFault){BOARD_TOO_TIGHT, curve.points[curve.middle]};
  }
  Json *json = wasm_reply();
  json_int(json, "reason", verdict.fault.reason);
  json_int(json, "x", verdict.fault.at.x);
  json_int(json, "y", verdict.fault.at.y);
  json_int(json, "from", verdict.from_spot + 1);
  json_int(json, "to", verdict.to_spot + 1);
}

// 0 stands for any spot.
WASM_EXPORT void game_moves(int from, int to, double limit) {
  if ((from && !is_spot(from)) || (to && !is_spot(to))) return;
  Json *json = wasm_reply();
  BoardOptions options = {0};
  int most = (int)board_clamp((float)limit, 1, MAX_LISTED_MOVES);
  json_bool(json, "complete", board_list_moves(&game->board, from - 1, to - 1, most, &options));
  json_array(json, "moves");
  for (size_t index = 0; index < options.count; index++) {
    json_object(json, NULL);
    board_report_move(&game->board.map, options.items[index].move, true, json);
    json_end_object(json);
  }
  json_end_array(json);
  free(options.items);
}

WASM_EXPORT void game_random_move(uint32_t seed) {
  BoardMove move;
  if (board_random_move(&game->board, seed, &move)) board_report_move(&game->board.map, move, false, wasm_reply());
}

// The input is the spots on the left, as 32-bit integers.
WASM_EXPORT void game_move(int from_spot, int to_spot, int from, int to, int preview) {
  const BoardMap *map = &game->board.map;
  if (!board_can_join(map, from, to) || board_node_of(map, from)->spot != from_spot - 1 ||
      board_node_of(map, to)->spot != to_spot - 1) {
    fail("illegal-move", 0);
    return;
  }
  BoardMove move = {from, to, 0};
  const int32_t *left = (const void *)wasm_input().data;
  for (size_t index = 0; index < wasm_input().size / sizeof *left; index++) {
    if (!is_spot(left[index])) return;
    move.left |= board_piece_of(map, 4 * map->spot_nodes[left[index] - 1]);
  }
  if (preview ? !board_draw_move(&scratch, &game->board, &move, false) : !board_game_play(game, move)) {
    fail("no-room", 0);
  } else if (preview) {
    board_report_last_curve(&scratch, wasm_bytes());
  }
}

WASM_EXPORT void game_relax(double steps) {
  for (int step = 0; step < steps && !game->relaxer.settled; step++) board_relax(&game->relaxer, &game->board);
  json_bool(wasm_reply(), "done", game->relaxer.settled);
}

WASM_EXPORT void game_drag(int spot, double x, double y) {
  if (!is_spot(spot)) return;
  int node = game->board.map.spot_nodes[spot - 1];
  BoardVector target = {board_clamp((float)x, 15, BOARD_SIZE - 15), board_clamp((float)y, 15, BOARD_SIZE - 15)};
  bool there = false;
  board_relax_start(&game->relaxer);
  for (int step = 0; step < DRAG_STEPS && !there; step++) {
    board_drag(&game->relaxer, &game->board, node, target);
    there = board_distance(game->board.places[node], board_snap(target)) < 0.5F;
  }
  json_bool(wasm_reply(), "done", there);
}

static int moves_shown(double played) { return (int)board_clamp((float)played, 0, (float)game->total); }

WASM_EXPORT void game_go_to(double played) { board_game_go_to(game, moves_shown(played)); }

WASM_EXPORT void game_position_at(double played) {
  board_game_board_at(game, moves_shown(played), &scratch);
  board_report_position(&scratch.map, wasm_reply());
}

WASM_EXPORT void game_history(void) {
  json_array(wasm_reply(), "moves");
  board_report_history(game, wasm_reply());
  json_end_array(wasm_reply());
}

WASM_EXPORT void game_write_record(void) { board_write_record(game, wasm_bytes()); }

WASM_EXPORT void game_read_heading(void) {
  record.size = 0;
  buffer_append(&record, wasm_input().data, wasm_input().size);
  reader = (BoardReader){.text = {record.data, record.size}};
  Error error = {0};
  if (!board_read_heading(&reader, game, &error)) wasm_fail(&error);
}

WASM_EXPORT void game_read_move(void) {
  Error error = {0};
  if (board_read_move(&reader, game, &error)) {
    json_bool(wasm_reply(), "done", reader.done);
  } else {
    wasm_fail(&error);
  }
}

WASM_EXPORT void game_save(void) { board_save(game, wasm_bytes()); }

WASM_EXPORT void game_load(void) {
  BoardGame *loaded = memory_zeroed(1, sizeof *loaded);
  BoardGame *unwanted = loaded;
  Error error = {0};
  if (board_load(loaded, wasm_input(), &error)) {
    unwanted = game;
    game = loaded;
  } else {
    wasm_fail(&error);
  }
  board_game_free(unwanted);
  free(unwanted);
}
