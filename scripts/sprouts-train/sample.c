// Solves random positions and writes what it learnt, for fit.c.
//   sample normal|misere SEED MILLIONS_OF_POSITIONS MOST_SPOTS < tests/bench/sprouts-openings.tsv > samples
// The positions on its input are kept for the benchmark: they are neither searched for nor written.
#include <string.h>

#include "base/random.h"
#include "sample-misere.h"
#include "sample-normal.h"
#include "sprouts/solve/solver.h"

enum { LEAST_SPOTS = 8, MOST_MIDGAME_SPOTS = 14, POSITIONS_PER_ROOT = 50000, BYTES_PER_POSITION = 900 };

static Random generator;
static LIST(SproutsLand) reserved;

static SproutsLand largest_land(SproutsEngine *engine, size_t root) {
  const uint32_t *option = sprouts_root(&engine->roots, root);
  SproutsLand largest = option[1];
  for (uint32_t at = 2; at <= sprouts_option_size(option); at++) {
    largest = normal_lives(engine, option[at]) > normal_lives(engine, largest) ? option[at] : largest;
  }
  return largest;
}

static void read_reserved(SproutsSolver *solver) {
  char position[1000];
  for (char line[1000]; fgets(line, sizeof line, stdin) != NULL;) {
    if (line[0] == '#' || sscanf(line, "%*s %*s %999s", position) != 1) continue;
    if (sprouts_set_roots(solver, text_of(position), &(Error){0})) LIST_PUSH(reserved, largest_land(solver->engine, 0));
  }
}

static bool is_reserved(SproutsLand land) {
  for (size_t index = 0; index < reserved.count; index++) {
    if (reserved.items[index] == land) return true;
  }
  return false;
}

// One root in four is a small game that is further on, as its nimber is more often large.
static bool set_random_root(SproutsSolver *solver, int32_t most_spots) {
  const bool is_midgame = random_below(&generator, 4) == 0;
  Buffer text = {0};
  Error error = {0};
  buffer_string(&text, "0*");
  buffer_int(&text, random_between(&generator, LEAST_SPOTS,
                                   is_midgame && most_spots > MOST_MIDGAME_SPOTS ? MOST_MIDGAME_SPOTS : most_spots));
  bool is_set = sprouts_set_roots(solver, (Text){text.data, text.size}, &error);
  for (int32_t moves = random_between(&generator, 1, is_midgame ? 5 : 3); is_set && moves > 0; moves--) {
    if (!sprouts_branch_roots(solver, &error)) break;
    text.size = 0;
    sprouts_write_root(solver, &solver->engine->roots,
                       random_below(&generator, (uint32_t)solver->engine->roots.starts.count), &text);
    is_set = sprouts_set_roots(solver, (Text){text.data, text.size}, &error);
  }
  buffer_free(&text);
  return is_set && !is_reserved(largest_land(solver->engine, 0));
}

// Rounds at random, which drops most of the light samples.
static uint32_t rounded(float weight) { return (uint32_t)(weight + (float)random_below(&generator, 1000) / 1000); }

static void write_samples(SproutsSolver *solver) {
  SproutsEngine *engine = solver->engine;
  if (solver->settings.is_misere) {
    MisereEngine *misere = (MisereEngine *)engine;
    const Sketch **sketches = memory_zeroed(misere_nodes_end(misere) / LEAST_NODE_WORDS + 1, sizeof(void *));
    MISERE_EACH_NODE(misere, id) {
      MisereNode *node = misere_node(misere, id);
      const uint32_t weight = rounded(sum_weight(misere, node));
      if (weight > 0 && !is_reserved(misere_term_land(node->terms[node->count - 1])))
        write_sum_sample(engine->workers, sketches, id, weight);
    }
    free(sketches);
    return;
  }
  Couples couples = {
      engine, memory_zeroed(engine->store.lands.records.size / SPROUTS_LAND_UNIT / LEAST_LAND_UNITS, sizeof(void *))};
  SPROUTS_EACH_LAND(&engine->store.lands, land) {
    const uint32_t weight = rounded(land_weight(engine, land));
    if (weight > 0 && !is_reserved(land)) write_land_sample(&couples, land, weight);
  }
  free(couples.by_land);
}

int main(int count, char **arguments) {
  if (count < 5) return 2;
  const bool is_misere = strcmp(arguments[1], "misere") == 0;
  generator.state = strtoull(arguments[2], NULL, 10);
  const double wanted = strtod(arguments[3], NULL) * 1e6;
  const double spot_range = strtod(arguments[4], NULL) - LEAST_SPOTS;
  SproutsSolver *solver =
      sprouts_solver_open((SproutsSettings){.is_misere = is_misere, .bytes = (size_t)wanted * BYTES_PER_POSITION});
  if (solver == NULL) return 2;
  read_reserved(solver);
  // The store must never be collected, as that would renumber the reserved lands.
  for (uint64_t searched = 0; (double)searched < wanted && sprouts_store_fullness(&solver->engine->store) < 80;) {
    if (!set_random_root(solver, LEAST_SPOTS + (int32_t)(spot_range * sqrt((double)searched / wanted)) + 1)) continue;
    sprouts_start(solver, is_misere || random_below(&generator, 3) == 0 ? SPROUTS_GOAL_CHOOSE : SPROUTS_GOAL_NIMBER);
    sprouts_step(solver, POSITIONS_PER_ROOT, &(Error){0});
    searched += sprouts_nodes(solver) + 1;
  }
  sprouts_pause(solver);
  write_samples(solver);
  return !sprouts_store_has_room(&solver->engine->store);
}
