// Opening a game and showing it: all that a figure needs. web/api/sprouts/game/viewer.js is the other side.
#include "wasm/sprouts-figure.h"

#include <stdlib.h>

#include "sprouts/board/record/record.h"
#include "sprouts/board/report/report.h"

// What game_read takes a text for.
enum { RECORD, POSITION, EITHER_WITH_SPOTS, EITHER_WITH_POSITION };

BoardGame *wasm_game;

void wasm_adopt_game(BoardGame *fresh, bool is_ready, const Error *error) {
  BoardGame *unwanted = is_ready ? wasm_game : fresh;
  if (is_ready) {
    fresh->keeps_variations = wasm_game && wasm_game->keeps_variations;
    wasm_game = fresh;
  } else {
    wasm_fail(error);
  }
  if (unwanted) board_tree_free(&unwanted->tree);
  free(unwanted);
}

void wasm_refuse(const char *code, int spot) {
  Error error = {0};
  error_set(&error, code);
  error_add_int(&error, "spot", spot);
  wasm_fail(&error);
}

int wasm_ply_at(double played) {
  return board_tree_ancestor(&wasm_game->tree, wasm_game->line_end,
                             (int)board_clamp((float)played, 0, BOARD_MAX_MOVES));
}

WASM_EXPORT void game_start(double spots, int misere, int brussels) {
  if (!(spots >= 1 && spots <= BOARD_MAX_START) || spots != (int)spots) {
    wasm_refuse("spot-count", BOARD_MAX_START);
    return;
  }
  BoardGame *fresh = memory_zeroed(1, sizeof *fresh);
  board_tree_start(&fresh->tree, (int)spots, brussels);
  fresh->tree.misere = misere;
  board_game_spread(fresh);
  wasm_adopt_game(fresh, true, NULL);
}

static void report_reading(BoardTree *tree, const BoardReading *reading) {
  Json *json = wasm_reply();
  json_int(json, "length", board_ply(tree, reading->last)->depth);
  json_bool(json, "misere", tree->misere);
  board_report_position(board_tree_map(tree, reading->last), json);
  if (reading->fault.code) error_write(&reading->fault, json, "fault");
  json_array(json, "notes");
  for (int index = 0; index < reading->note_count; index++) error_write(&reading->notes[index], json, NULL);
  json_end_array(json);
}

// Reads the input, and shows its start. `misere` is for a position. Unless `to_keep`, it only reports.
WASM_EXPORT void game_read(int kind, int misere, int to_keep) {
  Text text = wasm_input();
  BoardGame *fresh = memory_zeroed(1, sizeof *fresh);
  BoardReading *reading = memory_zeroed(1, sizeof *reading);
  bool is_position = kind == POSITION || (kind != RECORD && board_is_position(text, kind == EITHER_WITH_POSITION));
  bool is_ready = is_position ? board_tree_start_position(&fresh->tree, text, 0, text.size, &reading->fault)
                              : board_read_record(&fresh->tree, text, reading);
  if (is_position) fresh->tree.misere = misere;
  if (is_ready && to_keep && !board_game_lay_out(fresh)) is_ready = error_set(&reading->fault, "position-tangled");
  if (is_ready) report_reading(&fresh->tree, reading);
  if (is_ready && !to_keep) {
    board_tree_free(&fresh->tree);
    free(fresh);
  } else {
    wasm_adopt_game(fresh, is_ready, &reading->fault);
  }
  free(reading);
}

WASM_EXPORT void game_state(void) { board_report_state(wasm_game, wasm_reply()); }

WASM_EXPORT void game_picture(void) { board_report_picture(&wasm_game->board, wasm_bytes()); }

WASM_EXPORT void game_relax(double steps) {
  board_relax_steps(&wasm_game->relaxer, &wasm_game->board, (int)board_clamp(ceilf((float)steps), 0, INT16_MAX));
  json_bool(wasm_reply(), "done", wasm_game->relaxer.settled);
}

WASM_EXPORT void game_go_to(double played) {
  if (!board_game_show(wasm_game, wasm_ply_at(played))) wasm_refuse("no-room", 0);
}
