#include "contest/problem.h"

void contest_write_line(Buffer *out, const uint64_t *numbers, size_t count) {
  for (size_t i = 0; i < count; i++) {
    buffer_int(out, (int64_t)numbers[i]);
    buffer_char(out, i + 1 < count ? ' ' : '\n');
  }
}

void contest_write_value(Buffer *out, const ContestProblem *problem, int64_t answer) {
  if (problem->is_yes_or_no) {
    buffer_string(out, answer ? "Yes" : "No");
  } else {
    buffer_int(out, answer);
  }
}

void contest_write_answer(Buffer *out, const ContestProblem *problem, uint32_t case_number, int64_t answer) {
  buffer_string(out, "Case ");
  buffer_int(out, case_number);
  buffer_string(out, ": ");
  contest_write_value(out, problem, answer);
}
