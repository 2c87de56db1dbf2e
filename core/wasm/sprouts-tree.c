// A game's tree of moves, and its forms as text. JavaScript turns a path into a ply with game_find.
#include "sprouts/board/record/scanner.h"
#include "sprouts/board/report/report.h"
#include "sprouts/board/saved/saved.h"
#include "sprouts/board/tree/players.h"
#include "wasm/sprouts-game.h"

WASM_EXPORT void game_keep_variations(void) { wasm_game->keeps_variations = true; }

// The input is the path, as doubles.
WASM_EXPORT void game_find(void) {
  const BoardTree *tree = &wasm_game->tree;
  const double *path = (const void *)wasm_input().data;
  int ply = BOARD_ROOT;
  for (size_t depth = 0; depth < wasm_input().size / sizeof *path && ply != BOARD_NONE; depth++) {
    ply = board_ply(tree, ply)->first_child;
    for (int index = 0; index != path[depth] && ply != BOARD_NONE; index++) ply = board_ply(tree, ply)->next_sibling;
  }
  if (ply == BOARD_NONE) {
    wasm_refuse("no-such-move", 0);
  } else {
    json_int(wasm_reply(), "ply", ply);
  }
}

WASM_EXPORT void game_find_at(double played) { json_int(wasm_reply(), "ply", wasm_ply_at(played)); }

WASM_EXPORT void game_go_to(double played) { wasm_show(wasm_ply_at(played)); }

WASM_EXPORT void game_select(int ply) {
  wasm_show(ply);
  wasm_game->line_end = board_tree_line_end(&wasm_game->tree, ply);
}

WASM_EXPORT void game_promote(int ply) { board_tree_promote(&wasm_game->tree, ply); }

WASM_EXPORT void game_remove(int ply) {
  if (ply == BOARD_ROOT) {
    wasm_refuse("no-such-move", 0);
  } else {
    board_game_remove(wasm_game, ply);
  }
}

WASM_EXPORT void game_comment(int ply) {
  Buffer *comment = &board_ply(&wasm_game->tree, ply)->comment;
  comment->size = 0;
  board_add_to_comment(comment, wasm_input());
}

WASM_EXPORT void game_mark(int ply, int glyph) {
  if (glyph < 0 || glyph >= BOARD_GLYPHS || (glyph && ply == BOARD_ROOT)) {
    wasm_refuse("no-such-mark", 0);
  } else {
    board_ply(&wasm_game->tree, ply)->glyph = glyph;
  }
}

// The input is the two names, with a zero between them.
WASM_EXPORT void game_name_players(void) {
  Text input = wasm_input();
  Text first = text_of(input.data);
  Buffer players = {0};
  if (board_join_players(&players, (Text[]){first, text_slice(input, first.size + 1, input.size)})) {
    buffer_free(&wasm_game->tree.players);
    wasm_game->tree.players = players;
  } else {
    buffer_free(&players);
    wasm_refuse("names-too-long", BOARD_MAX_PLAYERS_TEXT);
  }
}

WASM_EXPORT void game_position_of(int ply) {
  board_report_position(board_tree_map(&wasm_game->tree, ply), wasm_reply());
}

WASM_EXPORT void game_history(void) {
  Json *json = wasm_reply();
  json_array(json, "moves");
  for (int played = 1; played <= board_game_total(wasm_game); played++) {
    json_object(json, NULL);
    board_report_ply(&wasm_game->tree, wasm_ply_at(played), json);
    json_end_object(json);
  }
  json_end_array(json);
}

// Each ply comes before its children, and they before its siblings.
WASM_EXPORT void game_tree(void) {
  BoardTree *tree = &wasm_game->tree;
  Json *json = wasm_reply();
  json_array(json, "plies");
  for (int ply = BOARD_ROOT; ply != BOARD_NONE; ply = board_tree_next(tree, ply, BOARD_ROOT)) {
    json_object(json, NULL);
    board_report_ply(tree, ply, json);
    board_report_remarks(tree, ply, json);
    json_end_object(json);
  }
  json_end_array(json);
}

WASM_EXPORT void game_write_record(int whole) {
  if (whole) {
    board_write_whole_record(&wasm_game->tree, wasm_bytes());
  } else {
    board_write_record(&wasm_game->tree, wasm_game->shown, wasm_bytes());
  }
}

WASM_EXPORT void game_save(int coarse) { board_save(wasm_game, coarse, wasm_bytes()); }

// The input is what notation_read gave. It shows the start.
WASM_EXPORT void game_open_tree(void) {
  BoardGame *fresh = wasm_new_game();
  Error error = {0};
  wasm_adopt_game(fresh, board_load_tree(&fresh->tree, wasm_input(), &error) && board_game_lay_out(fresh, &error),
                  &error);
}
