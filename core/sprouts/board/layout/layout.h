// Drawing a map from nothing.
#ifndef SPROUTS_BOARD_LAYOUT_H
#define SPROUTS_BOARD_LAYOUT_H

#include "sprouts/board/drawing/board.h"

// Draws the board's map, which has had no move, roomily and with region 0 outside. False if it found no way.
bool board_lay_out(Board *board);

#endif
