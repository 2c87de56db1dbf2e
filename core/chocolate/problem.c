#include "chocolate/problem.h"

#include "chocolate/verify.h"

static ChocolateBar current;
static ChocolatePlan current_plan;
static bool is_planned;

ChocolateBar *chocolate_current_bar(void) { return &current; }

// A sharing has many small numbers. Writing each by itself, with its name, would take longer than finding them.
static void write_numbers(Json *json, const uint32_t *numbers, int count) {
  _Static_assert(CHOCOLATE_MAX_SIDE < 10000, "four digits are enough");
  Buffer *out = json_raw(json, NULL);
  char *next = buffer_extend(out, (size_t)count * sizeof "9999");
  for (const uint32_t *number = numbers; number < numbers + count; number++) {
    if (*number >= 1000) *next++ = (char)('0' + *number / 1000);
    if (*number >= 100) *next++ = (char)('0' + *number / 100 % 10);
    if (*number >= 10) *next++ = (char)('0' + *number / 10 % 10);
    *next++ = (char)('0' + *number % 10);
    *next++ = ',';
  }
  out->size = (size_t)(next - 1 - out->data);
}

void chocolate_write_plan(Json *json, const ChocolatePlan *plan, const ChocolateBar *bar, const ChocolatePiece *start,
                          uint32_t count) {
  static const char *const reasons[] = {[CHOCOLATE_AREAS_DIFFER] = "areas-differ",
                                        [CHOCOLATE_FITS_NOWHERE] = "fits-nowhere",
                                        [CHOCOLATE_NO_BREAK_WORKS] = "no-break-works"};
  const ChocolateSharing *sharing = &plan->sharing;
  bool is_shared = plan->outcome == CHOCOLATE_SHARED;
  json_bool(json, "possible", is_shared);
  json_bool(json, "verified", is_shared && chocolate_verify(bar, start, count, sharing));
  if (!is_shared) json_string(json, "reason", reasons[plan->outcome]);
  if (plan->outcome == CHOCOLATE_FITS_NOWHERE) json_int(json, "misfit", plan->misfit);
  json_array(json, "pieces");
  for (const ChocolatePiece *piece = sharing->pieces; is_shared && piece < sharing->pieces + bar->friend_count;
       piece++) {
    write_numbers(json, (uint32_t[]){piece->x, piece->y, piece->width, piece->height}, 4);
  }
  json_end_array(json);
  json_array(json, "breaks");
  for (const ChocolateBreak *snap = sharing->breaks; is_shared && snap < sharing->breaks + sharing->break_count;
       snap++) {
    const ChocolatePiece *piece = &snap->piece;
    write_numbers(json, (uint32_t[]){piece->x, piece->y, piece->width, piece->height, snap->is_vertical, snap->at}, 6);
  }
  json_end_array(json);
}

static ContestRead read_case(ContestReader *reader) {
  is_planned = false;
  return chocolate_read_bar(&current, reader);
}

static uint32_t count_items(void) { return current.friend_count; }

static void write_case(Buffer *out) { chocolate_write_bar(&current, out); }

static bool solve(ContestReader *reader, ContestWork *work, int64_t *answer) {
  (void)reader;
  if (!is_planned) {
    chocolate_plan_start(&current_plan, &current, &(ChocolatePiece){0, 0, current.width, current.height}, 1);
    work->budget -= current.width * current.height / 200;
  }
  is_planned = true;
  if (!chocolate_plan_step(&current_plan, work)) return false;
  *answer = current_plan.outcome == CHOCOLATE_SHARED;
  return true;
}

static void describe(Json *json) {
  json_int(json, "width", current.width);
  json_int(json, "height", current.height);
  json_array(json, "areas");
  for (uint32_t i = 0; i < current.friend_count; i++) json_int(json, NULL, (int64_t)current.areas[i]);
  json_end_array(json);
  chocolate_write_plan(json, &current_plan, &current, &(ChocolatePiece){0, 0, current.width, current.height}, 1);
}

const ContestProblem chocolate_problem = {
    .terminator = "0",
    .is_yes_or_no = true,
    .layout = {.header_size = 1, .sides_size = 2, .item_size = 1, .most_items = CHOCOLATE_MAX_FRIENDS},
    .read = read_case,
    .count_items = count_items,
    .write = write_case,
    .solve = solve,
    .describe = describe,
};
