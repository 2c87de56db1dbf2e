#include "cake/given.h"

bool cake_given_add(CakeGiven *given, const CakeTable *table, Rational start, int owner) {
  if (given->last ? rational_compare(start, given->reached) <= 0 : !rational_is_zero(start)) return false;
  if (rational_compare(start, rational_whole(BIG_ONE)) >= 0) return false;
  Rational left = rational_multiply(start, cake_sum(table->widths, table->slices));
  uint32_t slice = 0;
  for (; rational_compare(left, table->widths[slice]) >= 0; slice++)
    left = rational_subtract(left, table->widths[slice]);
  Rational part = rational_keep(&given->arena, rational_divide(left, table->widths[slice]));
  given->reached = rational_keep(&given->arena, start);
  given->last = cake_add_stretch(&given->arena, given->last, slice, owner, part);
  if (!given->first) given->first = given->last;
  return true;
}
