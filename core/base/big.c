#include "base/big.h"

#include <string.h>

#include "base/big_limbs.h"
#include "base/require.h"

static const struct BigDigits zero = {0};
// C cannot initialise a flexible array, so one is laid over a structure of the same shape.
static const union {
  struct {
    uint32_t size;
    bool negative;
    uint32_t limb;
  } fixed;
  struct BigDigits digits;
} one = {.fixed = {1, false, 1}};

const Big BIG_ZERO = &zero;
const Big BIG_ONE = &one.digits;

static Arena pool;
static uint64_t work;

uint64_t big_work(void) { return work; }
void big_count_work(uint32_t rows, uint32_t limbs) { work += (uint64_t)rows * limbs; }

Arena *big_pool(void) { return &pool; }

static size_t bytes_for(uint32_t size) { return sizeof(struct BigDigits) + (size_t)size * sizeof(uint32_t); }

Big big_keep(Arena *arena, Big value) {
  size_t bytes = bytes_for(value->size);
  return memcpy(arena_take(arena, bytes), value, bytes);
}

struct BigDigits *big_draft(uint32_t size) {
  enum { OVERHEAD = 16, MOST_LIMBS = 1 << 25 };  // so that a count of bits, or of digits, fits in 31 bits
  REQUIRE(size <= MOST_LIMBS);
  work += size + OVERHEAD;
  struct BigDigits *draft = arena_take(&pool, bytes_for(size));
  draft->size = size;
  draft->negative = false;
  return draft;
}

struct BigDigits *big_draft_copy(Big value, uint32_t size) {
  struct BigDigits *draft = big_draft(size);
  for (uint32_t at = 0; at < size; at++) {
    draft->limbs[at] = at < value->size ? value->limbs[at] : 0;
  }
  return draft;
}

Big big_finish(struct BigDigits *draft, bool negative) {
  while (draft->size > 0 && draft->limbs[draft->size - 1] == 0) {
    draft->size--;
  }
  draft->negative = negative && draft->size > 0;
  return draft;
}

Big big_from(uint32_t value) {
  struct BigDigits *draft = big_draft(1);
  draft->limbs[0] = value;
  return big_finish(draft, false);
}

double big_estimate(Big value, int32_t *exponent) {
  // Three limbs hold at least 65 significant bits, which is more than a double keeps.
  uint32_t lowest = value->size > 3 ? value->size - 3 : 0;
  double top = 0;
  for (uint32_t at = value->size; at-- > lowest;) {
    top = top * 0x1p32 + value->limbs[at];
  }
  *exponent = (int32_t)lowest * BIG_LIMB_BITS;
  return value->negative ? -top : top;
}

int big_compare_magnitudes(Big left, Big right) {
  if (left->size != right->size) {
    return left->size < right->size ? -1 : 1;
  }
  for (uint32_t at = left->size; at-- > 0;) {
    if (left->limbs[at] != right->limbs[at]) {
      return left->limbs[at] < right->limbs[at] ? -1 : 1;
    }
  }
  return 0;
}

int big_compare(Big left, Big right) {
  if (left->negative != right->negative) {
    return left->negative ? -1 : 1;
  }
  int order = big_compare_magnitudes(left, right);
  return left->negative ? -order : order;
}

// left + right, with `right_negative` standing for the sign of `right`.
static Big add_signed(Big left, Big right, bool right_negative) {
  if (big_is_zero(right)) {
    return left;
  }
  bool left_larger = big_compare_magnitudes(left, right) >= 0;
  Big larger = left_larger ? left : right;
  Big smaller = left_larger ? right : left;
  int64_t direction = left->negative == right_negative ? 1 : -1;
  struct BigDigits *sum = big_draft(larger->size + 1);
  int64_t carry = 0;
  for (uint32_t at = 0; at < larger->size; at++) {
    carry += larger->limbs[at];
    if (at < smaller->size) {
      carry += direction * smaller->limbs[at];
    }
    sum->limbs[at] = (uint32_t)carry;
    carry >>= BIG_LIMB_BITS;
  }
  sum->limbs[larger->size] = (uint32_t)carry;
  return big_finish(sum, left_larger ? left->negative : right_negative);
}

Big big_add(Big left, Big right) { return add_signed(left, right, right->negative); }

Big big_subtract(Big left, Big right) { return add_signed(left, right, !right->negative); }

Big big_multiply(Big left, Big right) {
  if (big_is_one(left) || big_is_zero(right)) {
    return right;
  }
  if (big_is_one(right) || big_is_zero(left)) {
    return left;
  }
  Big longer = left->size >= right->size ? left : right;
  Big shorter = left->size >= right->size ? right : left;
  uint32_t span = longer->size;
  struct BigDigits *product = big_draft(span + shorter->size);
  big_count_work(shorter->size, span);
  for (uint32_t row = 0; row < shorter->size; row++) {
    uint64_t factor = shorter->limbs[row];
    uint32_t *into = product->limbs + row;
    uint64_t carry = 0;
    for (uint32_t at = 0; at < span; at++) {
      carry += factor * longer->limbs[at] + (row > 0 ? into[at] : 0);
      into[at] = (uint32_t)carry;
      carry >>= BIG_LIMB_BITS;
    }
    into[span] = (uint32_t)carry;
  }
  return big_finish(product, left->negative != right->negative);
}

enum { GROUP_DIGITS = 9, GROUP_BASE = 1000000000 };

Big big_from_decimal(const char *digits, size_t count) {
  struct BigDigits *value = big_draft((uint32_t)(count / GROUP_DIGITS + 1));
  uint32_t used = 0;
  for (size_t next = 0; next < count;) {
    uint64_t carry = 0;
    uint64_t scale = 1;
    for (; next < count && scale < GROUP_BASE; next++) {
      carry = carry * 10 + (uint64_t)(digits[next] - '0');
      scale *= 10;
    }
    for (uint32_t at = 0; at < used; at++) {
      carry += scale * value->limbs[at];
      value->limbs[at] = (uint32_t)carry;
      carry >>= BIG_LIMB_BITS;
    }
    value->limbs[used++] = (uint32_t)carry;
  }
  value->size = used;
  return big_finish(value, false);
}

const char *big_to_decimal(Big value) {
  // A limb is under ten digits; the rest is room for a padded top group, the sign and the NUL.
  size_t room = (size_t)value->size * 10 + GROUP_DIGITS + 2;
  char *start = (char *)arena_take(&pool, room) + room;
  *--start = '\0';
  struct BigDigits *rest = big_draft_copy(value, value->size);
  big_count_work(value->size, value->size);
  do {
    uint32_t group = big_divide_by_limb(rest, GROUP_BASE);
    for (int digit = 0; digit < GROUP_DIGITS; digit++) {
      *--start = (char)('0' + group % 10);
      group /= 10;
    }
  } while (!big_is_zero(big_finish(rest, false)));
  while (start[0] == '0' && start[1] != '\0') {
    start++;
  }
  if (value->negative) {
    *--start = '-';
  }
  return start;
}
