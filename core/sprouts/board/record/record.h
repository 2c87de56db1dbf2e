// Games as text, in the tournament notation: `5+ (Ana - Luis) 1(6)2 1(7)1[3-4]? {A slip.} (3(7)4) II`.
#ifndef SPROUTS_BOARD_RECORD_H
#define SPROUTS_BOARD_RECORD_H

#include "sprouts/board/tree/tree.h"

enum { BOARD_MAX_NOTES = 20 };

// What came of reading a record.
typedef struct {
  int last;     // The ply that the record's own moves lead to.
  Error fault;  // What stopped the reading, if anything. The tree has all that came before it.
  Error notes[BOARD_MAX_NOTES];
  int note_count;
} BoardReading;

// board_tree_start_position, which a program that leaves it out passes as null.
typedef bool BoardPositionStarter(BoardTree *tree, Text text, size_t start, size_t end, Error *error);

// Starts a tree and reads a record into it. False if not even the start could be read; the tree can then only be freed.
bool board_read_record(BoardTree *tree, Text text, BoardPositionStarter *start_position, BoardReading *reading);

// Whether a text is meant as a position string, and not as a record. A bare number such as `12` could be either.
bool board_is_position(Text text, bool number_is_position);

// Within a comment these follow a backslash.
static inline bool board_needs_escape(char byte) { return byte == '{' || byte == '}' || byte == '\\'; }

// Appends a ply's move.
void board_write_move(BoardTree *tree, int ply, Buffer *out);

// Appends the record of the moves that lead to a ply.
void board_write_record(BoardTree *tree, int last, Buffer *out);

// Appends the record of the whole tree, with its glyphs and comments.
void board_write_whole_record(BoardTree *tree, Buffer *out);

#endif
