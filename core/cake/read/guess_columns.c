// Which column holds the names, which hold no tastes, and whether the first row of numbers is a heading after all.
#include <string.h>

#include "cake/read/guess.h"
#include "cake/read/vocabulary.h"

// What a column holds in the rows of numbers.
typedef struct {
  int numbers, words;
  int plain_names;  // words that start with a letter, are not addresses, and differ from those above them
  uint32_t longest;
} Tally;

static Tally tally_column(const CakeSheet *sheet, int column) {
  Tally tally = {0};
  CakeCell above = {0};
  CAKE_EACH_DATA_LINE(row, sheet, CAKE_ROWS) {
    CakeCell cell = cake_cell(sheet, CAKE_ROWS, row, column);
    tally.numbers += cell.kind == CAKE_CELL_NUMBER;
    if (cell.kind != CAKE_CELL_WORDS || (sheet->rows.items[row].numbers == 0 && column > 0)) continue;
    Text text = cake_cell_text(sheet, cell);
    tally.words++;
    tally.plain_names +=
        !text_is_digit(text.data[0]) && !memchr(text.data, '@', text.size) && !cake_cells_match(sheet, cell, above);
    if (text.size > tally.longest) tally.longest = text.size;
    above = cell;
  }
  return tally;
}

static CakeSenses heading_of(const CakeSheet *sheet, int column) {
  return cake_senses(sheet, cake_label(sheet, CAKE_COLUMNS, column));
}

// How many cells a line has, if they count up by one from 0 or 1; else 0.
static int count_up(const CakeSheet *sheet, CakeAxis axis, int line) {
  int count = 0;
  double start = 0;
  CAKE_EACH_DATA_LINE(across, sheet, !axis) {
    CakeCell cell = cake_cell(sheet, axis, line, across);
    if (cell.kind != CAKE_CELL_NUMBER && count > 1) continue;  // "1, 2, 3, Total"
    double value = cake_cell_value(sheet, cell);
    if (count == 0) start = value != 0;
    if (value != start + count++) return 0;
  }
  return count;
}

// How well a column would do for the names; 0 if not at all.
static int rate_names(const CakeSheet *sheet, int column) {
  Tally tally = tally_column(sheet, column);
  CakeSenses heading = heading_of(sheet, column);
  int people = cake_count_lines(sheet, CAKE_ROWS, CAKE_DATA);
  bool is_wordy = tally.words > tally.numbers || (column == 0 && tally.words > 0);
  if (heading.any & CAKE_SAYS_REMARK) return 0;
  if (!is_wordy)
    return heading.all & (CAKE_SAYS_NAME | CAKE_SAYS_PERSON) && (column == 0 || !(heading.all & CAKE_SAYS_FACT));
  bool says_name = heading.any & CAKE_SAYS_NAME && !(heading.all & CAKE_SAYS_FACT);
  if (column > 0 && heading.words == 0 && tally.longest < 3) return 0;
  return 2 + 8 * says_name + 2 * !!(heading.any & CAKE_SAYS_PERSON) +
         3 * (tally.plain_names >= people - 1 && tally.plain_names == tally.words);
}

static int find_names(CakeSheet *sheet) {
  int names = CAKE_NO_LINE;
  int best = 0;
  for (int column = 0; column < sheet->extent; column++) {
    int rating = rate_names(sheet, column);
    if (rating <= best) continue;
    names = column;
    best = rating;
  }
  // People, or slices, may be numbered.
  if (names != CAKE_NO_LINE || sheet->extent < 2) return names;
  CakeSenses corner = heading_of(sheet, 0);
  CakeCell corner_cell = cake_label(sheet, CAKE_COLUMNS, 0);
  bool has_heading = cake_count_lines(sheet, CAKE_ROWS, CAKE_LABELS) != 0;
  if (corner.any & CAKE_SAYS_FLAVOUR || cake_labels_in_series(sheet, corner_cell, cake_label(sheet, CAKE_COLUMNS, 1)))
    return names;
  if (has_heading && (corner.words == 0 || corner.any & (CAKE_SAYS_NAME | CAKE_SAYS_PERSON) ||
                      corner.all & (CAKE_SAYS_SLICE | CAKE_SAYS_FACT)))
    return 0;
  int counted = count_up(sheet, CAKE_COLUMNS, 0);
  if (counted < 3 - has_heading) return names;
  bool is_names = has_heading && counted > 2;
  cake_doubt(sheet, is_names ? "counting-names" : "maybe-names", CAKE_COLUMNS, 0, is_names ? CAKE_DATA : CAKE_LABELS);
  return is_names ? 0 : names;
}

// Signs that a row of 1, 2, 3 is someone's taste: the others rank the slices too, or its label belongs with theirs.
static bool is_like_the_others(const CakeSheet *sheet, int first, int count) {
  enum { LONGEST_COINCIDENCE = 4, SHORT_NAME = 4 };
  CakeCell label = cake_label(sheet, CAKE_ROWS, first);
  CakeCell above = label;
  bool all_rank = true;
  bool in_order = true;
  CAKE_EACH_DATA_LINE(row, sheet, CAKE_ROWS) {
    if (row == first) continue;
    CakeCell next = cake_label(sheet, CAKE_ROWS, row);
    if (cake_labels_in_series(sheet, label, next)) return true;
    in_order &= next.kind == CAKE_CELL_WORDS && sheet->text.data[next.start] > sheet->text.data[above.start];
    above = next;
    double sum = 0;
    CAKE_EACH_DATA_LINE(column, sheet, CAKE_COLUMNS)
    sum += cake_cell_value(sheet, cake_cell(sheet, CAKE_ROWS, row, column));
    all_rank &= 2 * sum == count * (count + 1.0);
  }
  bool may_be_chance = count <= LONGEST_COINCIDENCE;
  return in_order || (all_rank && !may_be_chance) || (may_be_chance && label.end - label.start <= SHORT_NAME);
}

static bool rises(const CakeSheet *sheet, int row) {
  double last = -1;
  CAKE_EACH_DATA_LINE(column, sheet, CAKE_COLUMNS) {
    double value = cake_cell_value(sheet, cake_cell(sheet, CAKE_ROWS, row, column));
    if (value <= last) return false;
    last = value;
  }
  return true;
}

// The first row of numbers may only number the slices. Under a heading of words, it is then ignored.
static void find_numbered_heading(CakeSheet *sheet) {
  int first = cake_next_line(sheet, CAKE_ROWS, CAKE_DATA, CAKE_NO_LINE);
  int people = cake_count_lines(sheet, CAKE_ROWS, CAKE_DATA);
  if (people < 3) return;
  int second = cake_next_line(sheet, CAKE_ROWS, CAKE_DATA, first);
  bool has_heading = cake_count_lines(sheet, CAKE_ROWS, CAKE_LABELS) != 0;
  CakeCell label = cake_label(sheet, CAKE_ROWS, first);
  CakeCell next = cake_label(sheet, CAKE_ROWS, second);
  uint16_t senses = cake_senses(sheet, label).any;
  if (cake_labels_in_series(sheet, label, next)) return;
  int count = count_up(sheet, CAKE_ROWS, first);
  bool is_unnamed = label.kind == CAKE_CELL_EMPTY && next.kind != CAKE_CELL_EMPTY;
  bool is_kind = senses & (CAKE_SAYS_PERSON | CAKE_SAYS_SLICE) && !(senses & (CAKE_SAYS_WIDTH | CAKE_SAYS_FLAVOUR));
  if (senses & CAKE_SAYS_NAME || ((is_unnamed || (is_kind && !has_heading)) && rises(sheet, first))) {
    sheet->roles[CAKE_ROWS][first] = has_heading ? CAKE_IGNORED : CAKE_LABELS;
  } else if (!has_heading && is_unnamed) {
    cake_doubt(sheet, "maybe-unnamed-heading", CAKE_ROWS, first, CAKE_LABELS);
  } else if (!has_heading && count > 2 &&
             !(senses & (CAKE_SAYS_WIDTH | CAKE_SAYS_SIZE | CAKE_SAYS_FLAVOUR | CAKE_SAYS_RELATIVE))) {
    bool is_heading = label.kind != CAKE_CELL_EMPTY && !is_like_the_others(sheet, first, count);
    cake_doubt(sheet, is_heading ? "counting-heading" : "maybe-heading", CAKE_ROWS, first,
               is_heading ? CAKE_DATA : CAKE_LABELS);
    if (is_heading) sheet->roles[CAKE_ROWS][first] = CAKE_LABELS;
  }
}

// Words between two columns of numbers are more likely a mistake than a remark, and so is a column of mere marks.
static void ignore_spare_columns(CakeSheet *sheet, int names) {
  int first = sheet->extent;
  int last = 0;
  int before = 0;
  int after = 0;
  for (int column = 0; column < sheet->extent; column++) {
    if (column == names || tally_column(sheet, column).numbers == 0) continue;
    if (column < first || (last < names && column > names)) first = column;
    last = column;
    ++*(column < names ? &before : &after);
  }
  CAKE_EACH_DATA_LINE(column, sheet, CAKE_COLUMNS) {
    Tally tally = tally_column(sheet, column);
    CakeSenses heading = heading_of(sheet, column);
    bool has_heading = cake_label(sheet, CAKE_COLUMNS, column).kind != CAKE_CELL_EMPTY;
    if (heading.any & (CAKE_SAYS_WIDTH | CAKE_SAYS_WEIGHT) && tally.numbers + tally.words != 0) continue;
    bool is_remark = heading.any & CAKE_SAYS_REMARK && (tally.words != 0 || tally.numbers == 0);
    bool is_wordy = tally.numbers == 0 && tally.words != 0 && (column < first || column > last) &&
                    (has_heading || tally.longest > 2) && (before + after > 1 || column < names);
    bool is_blank = tally.numbers + tally.words == 0 && !has_heading;
    bool is_before_names = column < names && (after > 1 || after >= before);  // a form's timestamps, or an index
    if (is_remark || is_wordy || is_blank || is_before_names) sheet->roles[CAKE_COLUMNS][column] = CAKE_IGNORED;
  }
}

void cake_guess_columns(CakeSheet *sheet) {
  memset(sheet->roles[CAKE_COLUMNS], CAKE_DATA, sheet->counts[CAKE_COLUMNS]);
  int names = find_names(sheet);
  if (names != CAKE_NO_LINE) sheet->roles[CAKE_COLUMNS][names] = CAKE_LABELS;
  ignore_spare_columns(sheet, names);
  find_numbered_heading(sheet);
}
