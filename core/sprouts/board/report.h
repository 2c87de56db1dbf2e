// A game as the plain data of web/api/sprouts/game/types.js. Spots are counted from 1 here.
#ifndef SPROUTS_BOARD_REPORT_H
#define SPROUTS_BOARD_REPORT_H

#include "base/json.h"
#include "sprouts/board/game.h"

// The members of a GameState.
void board_report_state(const BoardGame *game, Json *json);

// The elements of an array of PlayedMove.
void board_report_history(const BoardGame *game, Json *json);

// The members of a Move, and with `facts` those of a ListedMove.
void board_report_move(const BoardMap *map, BoardMove move, bool facts, Json *json);

// A member that lists the marked spots.
void board_report_spots(const bool spots[BOARD_MAX_SPOTS], const char *key, Json *json);

// The member `position`.
void board_report_position(const BoardMap *map, Json *json);

// Appends a picture as floats, in four lists that each start with their length:
//   spots: x, y, lives, playable     arms: spot, x, y     curves: from, to, line     finished outlines: line
// where a line is a number of points, then x and y for each. Last comes a radius for the spots.
void board_report_picture(const Board *board, Buffer *out);

// Appends the newest move as floats: its spot's x and y, then a line.
void board_report_last_curve(const Board *board, Buffer *out);

#endif
