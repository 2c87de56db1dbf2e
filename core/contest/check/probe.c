// A pool of cases is gone through from the lightest, and a case is chosen if it shows something still too little seen.
#include "contest/check/probe.h"

#include <stdlib.h>

#include "base/require.h"
#include "contest/check/cases.h"

enum { FIRST_SIZE = 2600, WIDER_SIZE = 3800, MOST_TRAITS = 32, ERRORS_WANTED = 5, CONTRASTS_WANTED = 2 };

typedef struct {
  ContestCases cases;
  uint32_t errors[CONTEST_MAX_METHODS];
  uint8_t contrasts[CONTEST_MAX_METHODS][CONTEST_MAX_METHODS];  // chosen cases that two methods answer differently
  uint32_t with_trait[MOST_TRAITS];
} Probe;

// Tells whether the case adds to a count that is short, and with `counts` adds it.
static bool tells_methods_apart(Probe *probe, const int64_t *answers, int64_t right, bool counts) {
  const ContestTester *tester = probe->cases.tester;
  bool is_wanted = false;
  for (int method = 0; method < tester->method_count; method++) {
    if (answers[method] == right || answers[method] == CONTEST_NO_ANSWER) continue;
    is_wanted |= probe->errors[method] < ERRORS_WANTED;
    probe->errors[method] += counts;
    for (int other = 0; other < tester->method_count; other++) {
      uint8_t *contrasts = &probe->contrasts[method][other];
      if (answers[other] == answers[method] || answers[other] == CONTEST_NO_ANSWER || *contrasts == CONTRASTS_WANTED ||
          tester->mistakes_of(other) == tester->mistakes_of(method)) {
        continue;
      }
      is_wanted = true;
      *contrasts += counts;
    }
  }
  return is_wanted;
}

static void choose_for_methods(Probe *probe) {
  ContestCases *cases = &probe->cases;
  const ContestTester *tester = cases->tester;
  REQUIRE(tester->method_count <= CONTEST_MAX_METHODS);
  for (size_t i = 0; i < cases->list.count; i++) {
    int64_t right = cases->list.items[i].right;
    int64_t answers[CONTEST_MAX_METHODS] = {0};
    contest_recall_case(cases, i);
    for (int method = 0; method < tester->method_count; method++) {
      bool is_single = __builtin_popcount(tester->mistakes_of(method)) == 1;
      answers[method] =
          is_single ? tester->run_mistaken(method, right, CONTEST_NO_ANSWER, &(ContestWork){0}) : CONTEST_NO_ANSWER;
    }
    if (tells_methods_apart(probe, answers, right, false)) contest_choose(cases, i, FIRST_SIZE);
    if (cases->list.items[i].is_chosen) tells_methods_apart(probe, answers, right, true);
  }
}

static void choose_for_traits(Probe *probe, uint32_t wanted, size_t most_size) {
  ContestCases *cases = &probe->cases;
  for (size_t i = 0; i < cases->list.count; i++) {
    const ContestCase *one = &cases->list.items[i];
    for (uint32_t left = one->traits; left && !one->is_chosen; left &= left - 1) {
      if (probe->with_trait[__builtin_ctz(left)] < wanted) contest_choose(cases, i, most_size);
    }
    for (uint32_t left = one->is_chosen ? one->traits : 0; left; left &= left - 1)
      probe->with_trait[__builtin_ctz(left)]++;
  }
}

// Fills what room is left at random. Cases with many traits give a program the most to get wrong, and go first.
static void choose_for_variety(ContestCases *cases, size_t most_size, Random *random) {
  const int tries = 1000;
  const int contenders = 4;
  for (int round = 0; round < tries; round++) {
    const ContestCase *best = NULL;
    for (int i = 0; i < contenders; i++) {
      const ContestCase *one = &cases->list.items[random_below(random, (uint32_t)cases->list.count)];
      if (!best || __builtin_popcount(one->traits) > __builtin_popcount(best->traits)) best = one;
    }
    bool is_new = true;
    for (const ContestCase *one = cases->list.items; one < cases->list.items + cases->list.count; one++) {
      is_new &= !one->is_chosen || one->traits != best->traits || 2 * round > tries;
    }
    if (is_new) contest_choose(cases, (size_t)(best - cases->list.items), most_size);
  }
}

static void add_random(ContestCases *cases, uint32_t count, uint32_t most_size, Random *random) {
  for (uint32_t i = 0; i < count; i++) {
    cases->tester->generate_short(most_size * (i + 1) / count, random);
    contest_add_current(cases);
  }
}

static Probe *new_probe(const ContestTester *tester) {
  Probe *probe = memory_zeroed(1, sizeof *probe);
  probe->cases.tester = tester;
  return probe;
}

static void finish(Probe *probe, Json *json) {
  contest_write_chosen(&probe->cases, json);
  contest_cases_free(&probe->cases);
  free(probe);
}

void contest_write_first_probe(const ContestTester *tester, Json *json) {
  const uint32_t tiny_count = 170;
  const uint32_t of_each_trait = 5;
  Probe *probe = new_probe(tester);
  ContestCases *cases = &probe->cases;
  Random random = {0};
  contest_add_input(cases, text_of(tester->edge_cases));
  contest_add_input(cases, text_of(tester->trap_cases));
  for (size_t i = 0; i < cases->list.count; i++) contest_choose(cases, i, FIRST_SIZE);
  for (uint32_t i = 0; i < tiny_count && tester->generate(CONTEST_PACK_TINY, i, 0, &random); i++)
    contest_add_current(cases);
  add_random(cases, 900, CONTEST_FULL_SIZE * 2 / 5, &random);
  contest_sort_cases(cases, 0);
  choose_for_methods(probe);
  choose_for_traits(probe, of_each_trait, FIRST_SIZE);
  choose_for_variety(cases, FIRST_SIZE, &random);
  finish(probe, json);
}

void contest_write_wider_probe(const ContestTester *tester, uint32_t seed, Json *json) {
  const uint32_t of_each_trait = 3;
  Probe *probe = new_probe(tester);
  Random random = {~(uint64_t)seed};
  add_random(&probe->cases, 500, CONTEST_FULL_SIZE, &random);
  contest_sort_cases(&probe->cases, 0);
  choose_for_traits(probe, of_each_trait, WIDER_SIZE);
  choose_for_variety(&probe->cases, WIDER_SIZE, &random);
  finish(probe, json);
}
