// Each smaller case has fewer friends, a smaller bar or less area asked for, so shrinking ends.
// Most keep the areas adding up if they did, since a case in which they do not is rarely the interesting one.
#include "base/memory.h"
#include "base/require.h"
#include "chocolate/check/tester.h"

typedef struct {
  uint32_t *side;
  uint32_t other_side;
  uint32_t first, second;  // friends; `second` also chooses an amount
} Choice;

static void drop_friend(ChocolateBar *bar, uint32_t friend) {
  for (bar->friend_count--; friend < bar->friend_count; friend ++) bar->areas[friend] = bar->areas[friend + 1];
}

// Takes away one friend, or two, and the strip that they would eat.
static bool drop_strip(ChocolateBar *bar, Choice choice) {
  if (choice.second < choice.first || choice.second >= bar->friend_count) return false;
  uint64_t area = bar->areas[choice.first] + (choice.second > choice.first ? bar->areas[choice.second] : 0);
  if (area % choice.other_side != 0 || area / choice.other_side >= *choice.side) return false;
  *choice.side -= (uint32_t)(area / choice.other_side);
  if (choice.second > choice.first) drop_friend(bar, choice.second);
  drop_friend(bar, choice.first);
  return bar->friend_count > 0;
}

static bool divide_all(ChocolateBar *bar, Choice choice) {
  uint32_t divisor = 2 + choice.second;
  if (choice.first != 0 || *choice.side % divisor != 0) return false;
  *choice.side /= divisor;
  for (uint32_t i = 0; i < bar->friend_count; i++) {
    if (bar->areas[i] % divisor != 0) return false;
    bar->areas[i] /= divisor;
  }
  return true;
}

// Two friends become one, or one just leaves.
static bool merge_friends(ChocolateBar *bar, Choice choice) {
  if (choice.side != &bar->width || choice.second > choice.first || bar->friend_count == 1) return false;
  if (choice.second < choice.first) bar->areas[choice.second] += bar->areas[choice.first];
  bool fits_an_int = bar->areas[choice.second] <= INT32_MAX;
  drop_friend(bar, choice.first);
  return fits_an_int;
}

// Takes rows off the bar, and their area from the friends in turn.
static bool narrow_bar(ChocolateBar *bar, Choice choice) {
  uint32_t rows = (*choice.side - 1) >> choice.second;
  *choice.side -= rows;
  uint64_t owed = (uint64_t)rows * choice.other_side;
  for (uint32_t i = 0; i < bar->friend_count; i++) {
    uint64_t *area = &bar->areas[(choice.first + i) % bar->friend_count];
    uint64_t paid = owed < *area ? owed : *area - 1;
    *area -= paid;
    owed -= paid;
  }
  return rows > 0;
}

// Makes a side, or an area, smaller by itself.
static bool reduce_side(ChocolateBar *bar, Choice choice) {
  (void)bar;
  uint32_t rows = choice.first == 0 ? (*choice.side - 1) >> choice.second : 0;
  *choice.side -= rows;
  return rows > 0;
}

static bool reduce_area(ChocolateBar *bar, Choice choice) {
  uint64_t *area = &bar->areas[choice.first];
  uint64_t cut = choice.side == &bar->width ? (*area - 1) >> choice.second : choice.second == 0 && *area > 2;
  *area -= cut;
  return cut > 0;
}

static bool (*const changes[])(ChocolateBar *, Choice) = {drop_strip, divide_all,  merge_friends,
                                                          narrow_bar, reduce_side, reduce_area};

// For each change: two sides, each friend, and a second friend or an amount.
static uint32_t count_choices(const ChocolateBar *bar) { return 2 * bar->friend_count * CHOCOLATE_CONTEST_FRIENDS; }

uint32_t chocolate_count_smaller(void) { return count_choices(chocolate_current_bar()) * COUNT_OF(changes); }

void chocolate_write_smaller(uint32_t index, Buffer *out) {
  const ChocolateBar *bar = chocolate_current_bar();
  REQUIRE(index < chocolate_count_smaller());
  ChocolateBar smaller = *bar;
  Choice choice = {index & 1 ? &smaller.height : &smaller.width, index & 1 ? bar->width : bar->height,
                   index / 2 % bar->friend_count, index % count_choices(bar) / 2 / bar->friend_count};
  if (changes[index / count_choices(bar)](&smaller, choice)) chocolate_write_bar(&smaller, out);
}

// A friend weighs more than doubling the bar and all the areas.
int64_t chocolate_weigh(void) {
  const ChocolateBar *bar = chocolate_current_bar();
  return 4 * CONTEST_DOUBLING * bar->friend_count + 2 * contest_log2((uint64_t)bar->width * bar->height) +
         contest_log2(chocolate_asked_area(bar));
}
