#include "contest/check/suspects.h"

#include "base/require.h"

// How many wrong answers a method must give before it is believed: alone, and with two mistakes or others unexplained.
enum { CONVINCING = 3, CONVINCING_IN_PART = 5, LARGE_NUMBER = 100 };

static bool is_combined(const ContestSuspects *suspects, int method) {
  return __builtin_popcount(suspects->tester->mistakes_of(method)) > 1;
}

static bool fits_ordinary_cases(const ContestTally *tally) {
  return !tally->is_cleared && !tally->misses[false] && !tally->misses[true];
}

void contest_try_suspect(ContestSuspects *suspects, int method, ContestTrial *trial, ContestWork *work) {
  REQUIRE(method < CONTEST_MAX_METHODS);
  ContestTally *tally = &suspects->tallies[method];
  if (tally->is_cleared || (is_combined(suspects, method) && !fits_ordinary_cases(tally))) return;
  int64_t answer = suspects->tester->run_mistaken(method, trial->right, trial->given, work);
  bool errs = answer != trial->right && answer != CONTEST_NO_ANSWER;
  if (errs && answer == trial->given) {
    trial->agreeing[method / 8] |= 1U << method % 8;
    if (tally->matches++ == 0) tally->first_match = answer;
    tally->has_varied |= answer != tally->first_match;
    tally->strength += answer > LARGE_NUMBER || answer < -LARGE_NUMBER ? CONVINCING : 1 + trial->is_unusual;
  } else if (trial->is_unusual) {
    tally->differs_when_unusual |= errs || trial->result == CONTEST_FAILED;
  } else if (errs) {
    tally->is_cleared = true;
  } else if (trial->result == CONTEST_FAILED) {
    tally->misses[trial->given != 0] = true;
  }
}

// From the best explanation to the worst. A program with one mistake is likelier than one with two.
typedef enum { ALL_CASES, ALL_CASES_COMBINED, ORDINARY_CASES, ORDINARY_CASES_COMBINED, SOME_CASES, NO_FIT } Fit;

static Fit fit_of(const ContestSuspects *suspects, int method) {
  const ContestTally *tally = &suspects->tallies[method];
  bool is_pair = is_combined(suspects, method);
  if (tally->is_cleared || tally->matches == 0 || (is_pair && tally->matches < CONVINCING_IN_PART)) return NO_FIT;
  if (fits_ordinary_cases(tally) && !tally->differs_when_unusual) return is_pair ? ALL_CASES_COMBINED : ALL_CASES;
  if (tally->matches < CONVINCING_IN_PART) return NO_FIT;
  if (fits_ordinary_cases(tally)) return is_pair ? ORDINARY_CASES_COMBINED : ORDINARY_CASES;
  // Any wrong program shares a wrong Yes, or a wrong 0, with some method. So a method must give every wrong Yes (or
  // No), or several different counts.
  bool is_telling =
      suspects->tester->problem->is_yes_or_no ? !tally->misses[tally->first_match != 0] : tally->has_varied;
  return is_telling && !is_pair ? SOME_CASES : NO_FIT;
}

// Keeps the best method for each set of mistakes, in order of their matches.
static void add_explanation(const ContestSuspects *suspects, ContestVerdict *verdict, int method) {
  uint32_t (*mistakes_of)(int) = suspects->tester->mistakes_of;
  uint32_t matches = suspects->tallies[method].matches;
  int at = 0;
  while (at < verdict->count && mistakes_of(verdict->methods[at]) != mistakes_of(method)) at++;
  if (at == CONTEST_MOST_NAMED || (at < verdict->count && suspects->tallies[verdict->methods[at]].matches >= matches))
    return;
  verdict->count += at == verdict->count;
  for (; at > 0 && suspects->tallies[verdict->methods[at - 1]].matches < matches; at--) {
    verdict->methods[at] = verdict->methods[at - 1];
  }
  verdict->methods[at] = method;
}

ContestVerdict contest_judge_suspects(const ContestSuspects *suspects, const ContestTrial *trials, size_t count) {
  ContestVerdict verdict = {0};
  const ContestTrial *first = NULL;
  bool is_constant = true;
  for (const ContestTrial *trial = trials; trial < trials + count; trial++) {
    if (trial->result == CONTEST_UNTOLD) continue;
    if (!first) first = trial;
    is_constant &= trial->given == first->given;
    verdict.wrong += trial->result == CONTEST_FAILED;
  }
  Fit best = NO_FIT;
  for (int method = 0; method < suspects->tester->method_count; method++) {
    if (fit_of(suspects, method) < best) best = fit_of(suspects, method);
  }
  if (best == NO_FIT || (is_constant && best != ALL_CASES)) return verdict;
  for (int method = 0; method < suspects->tester->method_count; method++) {
    if (fit_of(suspects, method) == best) add_explanation(suspects, &verdict, method);
  }
  const ContestTally *tally = &suspects->tallies[verdict.methods[0]];
  bool has_rivals = verdict.count > 1 && best != SOME_CASES;
  if (has_rivals && best != ALL_CASES) verdict.count = 0;
  verdict.is_tentative =
      has_rivals || tally->strength < CONVINCING || (is_constant && tally->strength < CONVINCING * tally->matches);
  return verdict;
}

void contest_write_mistakes(const ContestSuspects *suspects, const ContestVerdict *verdict, Json *json) {
  json_array(json, "mistakes");
  for (int i = 0; i < verdict->count; i++) {
    int method = verdict->methods[i];
    for (uint32_t left = suspects->tester->mistakes_of(method); left; left &= left - 1) {
      json_object(json, NULL);
      json_string(json, "name", suspects->tester->mistake_names[__builtin_ctz(left)]);
      json_int(json, "matches", suspects->tallies[method].matches);
      json_int(json, "wrong", (int64_t)verdict->wrong);
      if (is_combined(suspects, method)) json_bool(json, "isCombined", true);
      if (verdict->is_tentative) json_bool(json, "isTentative", true);
      json_end_object(json);
    }
  }
  json_end_array(json);
}

void contest_write_case_mistakes(const ContestSuspects *suspects, const ContestVerdict *verdict,
                                 const ContestTrial *trial, Json *json) {
  uint32_t mistakes = 0;
  for (int i = 0; i < verdict->count; i++) {
    int method = verdict->methods[i];
    if (trial->agreeing[method / 8] >> method % 8 & 1) mistakes |= suspects->tester->mistakes_of(method);
  }
  json_array(json, "mistakes");
  for (; mistakes; mistakes &= mistakes - 1)
    json_string(json, NULL, suspects->tester->mistake_names[__builtin_ctz(mistakes)]);
  json_end_array(json);
}
