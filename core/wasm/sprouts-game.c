// Starting a game and showing it, which each of the board's modules does. web/api/sprouts/game/viewer.js is the other
// side.
#include "wasm/sprouts-game.h"

#include <stdlib.h>

#include "sprouts/board/report/report.h"

BoardGame *wasm_game;

BoardGame *wasm_new_game(void) { return memory_zeroed(1, sizeof(BoardGame)); }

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
  BoardGame *fresh = wasm_new_game();
  board_tree_start(&fresh->tree, (int)spots, brussels);
  fresh->tree.misere = misere;
  board_game_spread(fresh);
  wasm_adopt_game(fresh, true, NULL);
}

WASM_EXPORT void game_state(void) { board_report_state(wasm_game, wasm_reply()); }

WASM_EXPORT void game_picture(void) { board_report_picture(&wasm_game->board, wasm_bytes()); }

WASM_EXPORT void game_relax(double steps) {
  board_relax_steps(&wasm_game->relaxer, &wasm_game->board, (int)board_clamp(ceilf((float)steps), 0, INT16_MAX));
  json_bool(wasm_reply(), "done", wasm_game->relaxer.settled);
}

WASM_EXPORT void game_parts(void) { board_report_parts(wasm_game, wasm_reply()); }

void wasm_show(int ply) {
  if (!board_game_show(wasm_game, ply)) wasm_refuse("no-room", 0);
}
