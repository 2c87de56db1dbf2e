#include "wasm/cake-table.h"

#include "base/require.h"

static CakeTable table;
static size_t offset;  // into the input

CakeTable *cake_loaded_table(void) { return &table; }
bool cake_has_more_input(void) { return offset < wasm_input().size; }

static Big next_whole(void) {
  Text input = wasm_input();
  size_t start = offset;
  while (offset < input.size && text_is_digit(input.data[offset])) offset++;
  REQUIRE(start < offset && offset < input.size);
  return big_from_decimal(input.data + start, offset++ - start);
}

Rational cake_next_fraction(void) {
  Big numerator = next_whole();
  Big denominator = wasm_input().data[offset - 1] == '/' ? next_whole() : BIG_ONE;
  REQUIRE(!big_is_zero(denominator));
  return (Rational){numerator, denominator};
}

int cake_next_owner(void) {
  Big number = next_whole();
  REQUIRE(big_compare(number, big_from(table.people)) <= 0);
  return big_is_zero(number) ? CAKE_NOBODY : (int)number->limbs[0] - 1;
}

static Rational *next_row(Rational *values, uint32_t count) {
  for (uint32_t at = 0; at < count; at++) values[at] = rational_keep(&table.arena, cake_next_fraction());
  return values;
}

// The input starts with the widths, the weights and the rows of worths.
WASM_EXPORT void cake_load(uint32_t people, uint32_t slices) {
  REQUIRE(people >= 2 && people <= CAKE_MAX_PEOPLE && slices >= 1 && slices <= CAKE_MAX_SLICES);
  cake_forget_job();
  cake_table_free(&table);
  offset = 0;
  table.people = (int)people;
  table.slices = slices;
  table.widths = next_row(arena_take(&table.arena, slices * sizeof(Rational)), slices);
  next_row(table.weights, people);
  for (int person = 0; person < table.people; person++) {
    table.worths[person] = next_row(arena_take(&table.arena, slices * sizeof(Rational)), slices);
    table.totals[person] = rational_keep(&table.arena, cake_sum(table.worths[person], slices));
    REQUIRE(!rational_is_zero(table.totals[person]));
    arena_clear(big_pool());
  }
}

// The budget is in thousands of products of limbs. A step that does no arithmetic counts as one.
WASM_EXPORT void cake_step(int32_t budget) {
  Json *reply = wasm_reply();
  for (uint64_t end = big_work() + 1000ULL * budget; big_work() < end; end -= 1000) {
    if (cake_advance_job(reply)) return;
  }
  cake_write_progress(reply);
}
