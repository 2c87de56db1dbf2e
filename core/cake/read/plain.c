#include "cake/read/plain.h"

#include <string.h>

#include "cake/read/vocabulary.h"

enum { MOST_ROWS = 12, MOST_COLUMNS = 25, MOST_DIGITS = 7, NOT_A_NUMBER = -1 };

typedef struct {
  Text cells[MOST_ROWS][MOST_COLUMNS];
  int32_t values[MOST_ROWS][MOST_COLUMNS];
  int rows, columns;
  int first, end;  // the rows of people
} Grid;

// Letters, with digits only straight after them; or else a whole number. False for anything more.
static bool read_cell(Text cell, int32_t *value) {
  bool is_number = text_is_digit(cell.data[0]);
  *value = is_number ? 0 : NOT_A_NUMBER;
  for (size_t at = 0; at < cell.size;) {
    bool after_space = at > 0 && cell.data[at - 1] == ' ';
    uint32_t next = text_next(cell, &at);
    bool is_letter = (next | ' ') - 'a' < 26 || (next >= 0xC0 && next < 0x250);
    if (text_is_digit(next) ? after_space : is_number || !(is_letter || (next == ' ' && !after_space))) return false;
    if (is_number && (at > MOST_DIGITS || (at > 1 && *value == 0))) return false;
    if (is_number) *value = *value * 10 + (int32_t)(next - '0');
  }
  return true;
}

static bool read_row(Grid *grid, Text line, char separator) {
  int column = 0;
  for (size_t at = 0; at < line.size; at++, column++) {
    while (at < line.size && line.data[at] == ' ') at++;
    size_t start = at;
    while (at < line.size && line.data[at] != separator) at++;
    Text cell = text_slice(line, start, at);
    if (cell.size == 0 || cell.data[cell.size - 1] == ' ' || column == MOST_COLUMNS) return false;
    grid->cells[grid->rows][column] = cell;
    if (!read_cell(cell, &grid->values[grid->rows][column])) return false;
  }
  if (grid->rows++ == 0) grid->columns = column;
  return column == grid->columns && column > 2;
}

static bool read_grid(Grid *grid, Text text) {
  while (text.size > 0 && (text_is_line_end(text.data[text.size - 1]) || text_is_blank(text.data[text.size - 1])))
    text.size--;
  char separator = text.size > 0 && memchr(text.data, ',', text.size) ? ',' : ' ';
  for (size_t at = 0; at < text.size; at = text_next_line(text, at)) {
    Text line = text_slice(text, text_skip_blanks(text, at), text_line_end(text, at));
    if ((line.size > 0 || grid->rows > 0) && (grid->rows == MOST_ROWS || !read_row(grid, line, separator)))
      return false;
  }
  return grid->rows >= 2;
}

// A first person whose numbers rise might be a heading, unless the name and the row are both short.
static bool may_be_heading(const Grid *grid) {
  bool rises = grid->first == 0 && grid->rows > 2;
  for (int column = 2; column < grid->columns; column++) rises &= grid->values[0][column] > grid->values[0][column - 1];
  bool is_short = grid->cells[0][0].size <= CAKE_SHORT_NAME && grid->columns - 1 <= CAKE_LONGEST_COINCIDENCE;
  return rises && (cake_words_in(grid->cells[0][0]).any || (!is_short && grid->values[0][1] <= 1));
}

static bool has_plain_labels(Grid *grid) {
  grid->first = cake_words_in(grid->cells[0][0]).all & CAKE_SAYS_NAME ? 1 : 0;
  grid->end = grid->rows - (cake_words_in(grid->cells[grid->rows - 1][0]).all == CAKE_SAYS_WIDTH);
  bool plain = grid->end - grid->first >= 2 && !may_be_heading(grid);
  for (int row = 0; row < grid->rows; row++) {
    bool is_heading = row < grid->first;
    int32_t liked = 0;
    for (int column = 0; column < grid->columns; column++) {
      int32_t value = grid->values[row][column];
      uint16_t senses = cake_words_in(grid->cells[row][column]).any;
      plain &= (value == NOT_A_NUMBER) == (is_heading || column == 0) && (value != 0 || row < grid->end);
      if (is_heading && column > 0) plain &= !(senses & ~(CAKE_SAYS_FLAVOUR | CAKE_SAYS_SLICE));
      if (!is_heading && row < grid->end) plain &= !(senses & ~(CAKE_SAYS_PERSON | CAKE_SAYS_RELATIVE));
      liked += value > 0;
    }
    plain &= is_heading || liked > 0;
  }
  // "Guest 1 5 2" and "Guest 2 3 1" are numbered names.
  return plain && !(grid->values[grid->first][1] == 1 && grid->values[grid->first + 1][1] == 2 &&
                    cake_texts_match(grid->cells[grid->first][0], grid->cells[grid->first + 1][0]));
}

// Whether the first or the last line is the sum of the others, or their mean in too many places for chance.
static bool has_summary(const int32_t *start, int lines, int line_stride, int places, int place_stride) {
  enum { FEW_PLACES = 8 };
  bool found = false;
  for (int edge = 0; edge < lines && lines > 2; edge += lines - 1) {
    bool is_sum = true;
    bool is_mean = places > FEW_PLACES;
    for (const int32_t *place = start; place < start + places * place_stride; place += place_stride) {
      int32_t total = 0;
      for (int line = 0; line < lines; line++) total += place[line * line_stride];
      is_sum &= 2 * place[edge * line_stride] == total;
      is_mean &= lines * place[edge * line_stride] == total;
    }
    found |= is_sum || is_mean;
  }
  return found;
}

// `fallback` stands for each cell of a row that the table does not have.
static void write_row(Json *json, const char *key, const Grid *grid, int row, const char *fallback) {
  json_array(json, key);
  for (int column = 1; column < grid->columns; column++)
    json_text(json, NULL, row >= 0 && row < grid->rows ? grid->cells[row][column] : text_of(fallback));
  json_end_array(json);
}

void cake_write_plain_table(Json *json, Text text) {
  Grid grid = {0};
  if (!read_grid(&grid, text) || !has_plain_labels(&grid)) return;
  const int32_t *corner = &grid.values[0][0] + grid.first * MOST_COLUMNS + 1;
  int people = grid.end - grid.first;
  if (has_summary(corner, people, MOST_COLUMNS, grid.columns - 1, 1)) return;
  if (grid.first == 1 && has_summary(corner, grid.columns - 1, 1, people, MOST_COLUMNS)) return;

  json_object(json, "table");
  json_array(json, "names");
  for (int row = grid.first; row < grid.end; row++) json_text(json, NULL, grid.cells[row][0]);
  json_end_array(json);
  write_row(json, "flavours", &grid, grid.first - 1, "");
  write_row(json, "widths", &grid, grid.end, "1");
  json_array(json, "worths");
  for (int row = grid.first; row < grid.end; row++) write_row(json, NULL, &grid, row, NULL);
  json_end_array(json);
  json_end_object(json);
}
