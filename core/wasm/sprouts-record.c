// The least that a figure of a record needs. A record that starts from a position is left to the whole game.
#include "sprouts/board/report/report.h"
#include "wasm/sprouts-game.h"

WASM_EXPORT void game_read_record(void) {
  BoardGame *fresh = wasm_new_game();
  BoardReading reading = {0};
  bool is_ready = board_read_record(&fresh->tree, wasm_input(), NULL, &reading);
  if (is_ready) board_game_spread(fresh);
  if (is_ready) board_report_reading(&fresh->tree, &reading, wasm_reply());
  wasm_adopt_game(fresh, is_ready, &reading.fault);
}

WASM_EXPORT void game_go_to(double played) { wasm_show(wasm_ply_at(played)); }
