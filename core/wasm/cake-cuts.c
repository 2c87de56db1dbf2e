// Rounds the cuts of a finished division. It needs no reader: its input is the fractions that the other modules wrote,
// each followed by a space. Calls come in this order: cake_ruler twice, cake_round_cuts, and cake_step until it is
// done.
#include "base/require.h"
#include "cake/read/numeral.h"
#include "cake/rounding.h"
#include "wasm/exchange.h"

static CakeTable table;
static CakeRounding rounding;
static Rational ruler[2];  // the length and the step
static size_t offset;      // into the input
static int weighed;        // people so far

static Big next_whole(void) {
  Text input = wasm_input();
  size_t start = offset;
  while (offset < input.size && text_is_digit(input.data[offset])) offset++;
  REQUIRE(start < offset && offset < input.size);
  return big_from_decimal(input.data + start, offset++ - start);
}

static Rational next_fraction(void) {
  Big numerator = next_whole();
  return (Rational){numerator, wasm_input().data[offset - 1] == '/' ? next_whole() : BIG_ONE};
}

static Rational *next_row(Rational *values, uint32_t count) {
  for (uint32_t at = 0; at < count; at++) values[at] = rational_keep(&table.arena, next_fraction());
  return values;
}

// The input is the length, which starts afresh, or else the step.
WASM_EXPORT void cake_ruler(int32_t is_step) {
  if (!is_step) {
    cake_rounding_free(&rounding);
    cake_table_free(&table);
  }
  Rational value;
  if (cake_read_amount(wasm_input(), &value)) {
    ruler[is_step != 0] = rational_keep(&table.arena, value);
    cake_write_estimate(wasm_reply(), "value", rational_estimate(value));
    return;
  }
  Error error = {.code = is_step ? "bad-step" : "bad-length"};
  error_add_text(&error, "found", wasm_input());
  wasm_fail(&error);
}

// The input has the widths, the weights and the rows of worths; then for each piece its owner, from 1 or 0 for nobody,
// and its end.
WASM_EXPORT void cake_round_cuts(uint32_t people, uint32_t slices) {
  REQUIRE(people <= CAKE_MAX_PEOPLE && slices <= CAKE_MAX_SLICES);
  offset = weighed = 0;
  table.people = (int)people;
  table.slices = slices;
  table.widths = next_row(arena_take(&table.arena, slices * sizeof(Rational)), slices);
  next_row(table.weights, people);
  for (int person = 0; person < table.people; person++) {
    table.worths[person] = next_row(arena_take(&table.arena, slices * sizeof(Rational)), slices);
    table.totals[person] = rational_keep(&table.arena, cake_sum(table.worths[person], slices));
    arena_clear(big_pool());
  }
  cake_rounding_start(&rounding, &table, ruler[0], ruler[1]);
}

// The budget is in thousands of products of limbs.
WASM_EXPORT void cake_step(int32_t budget) {
  for (uint64_t end = big_work() + 1000ULL * budget; big_work() < end && weighed < table.people;) {
    arena_clear(big_pool());
    if (offset < wasm_input().size) {
      int owner = (int)rational_estimate(next_fraction()) - 1;
      cake_round_piece(&rounding, owner, next_fraction());
    } else {
      cake_weigh_rounding(&rounding, weighed++);
    }
  }
  json_bool(wasm_reply(), "done", weighed == table.people);
  if (weighed == table.people) cake_write_rounding(wasm_reply(), &rounding);
}
