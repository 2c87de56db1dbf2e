#include "cake/shares.h"

CakeStretch *cake_add_stretch(Arena *arena, CakeStretch *previous, uint32_t slice, int owner, Rational start) {
  CakeStretch *stretch = arena_take(arena, sizeof *stretch);
  *stretch = (CakeStretch){previous, previous ? previous->next : NULL, slice, owner, start};
  if (stretch->next) stretch->next->previous = stretch;
  if (previous) previous->next = stretch;
  return stretch;
}

uint32_t cake_count_intervals(const CakeStretch *first) {
  uint32_t count = 0;
  for (const CakeStretch *stretch = first; stretch; stretch = stretch->next) {
    count += !stretch->next || stretch->next->owner != stretch->owner;
  }
  return count;
}
