#include "cake/table.h"

Big *cake_whole_numbers(Arena *arena, const Rational *values, uint32_t count) {
  ArenaMark working = arena_mark(big_pool());
  Big multiple = BIG_ONE;
  Big factor = BIG_ZERO;
  for (uint32_t at = 0; at < count; at++) {
    multiple = big_lcm(multiple, values[at].denominator);
    factor = big_gcd(factor, values[at].numerator);
  }
  Big *wholes = arena_take(arena, count * sizeof(Big));
  for (uint32_t at = 0; at < count; at++) {
    wholes[at] = big_keep(arena, big_multiply(big_divide(values[at].numerator, factor, NULL),
                                              big_divide(multiple, values[at].denominator, NULL)));
  }
  arena_release(big_pool(), working);
  return wholes;
}

Rational cake_sum(const Rational *values, uint32_t count) {
  Rational sum = rational_whole(BIG_ZERO);
  for (uint32_t at = 0; at < count; at++) sum = rational_add(sum, values[at]);
  return sum;
}

void cake_table_free(CakeTable *table) {
  arena_free(&table->arena);
  *table = (CakeTable){0};
}
