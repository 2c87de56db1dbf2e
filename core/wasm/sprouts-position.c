// Opening a position string or a saved game. Alone, it is the least that a figure of one needs.
#include "sprouts/board/saved/saved.h"
#include "wasm/sprouts-game.h"

WASM_EXPORT void game_read_position(int misere) {
  BoardGame *fresh = wasm_new_game();
  Error error = {0};
  bool is_ready = board_tree_start_position(&fresh->tree, wasm_input(), 0, wasm_input().size, &error) &&
                  board_game_lay_out(fresh, &error);
  fresh->tree.misere = misere;
  wasm_adopt_game(fresh, is_ready, &error);
}

WASM_EXPORT void game_load(void) {
  BoardGame *fresh = wasm_new_game();
  Error error = {0};
  wasm_adopt_game(fresh, board_load(fresh, wasm_input(), &error), &error);
}

// Goes only as far along the line as has been drawn.
WASM_EXPORT void game_revisit(double played) { board_game_revisit(wasm_game, wasm_ply_at(played)); }
