// A fact of normal play is a land and its nimber, or a land, `not` and the values ruled out.
#ifndef SPROUTS_SOLVE_NORMAL_FACTS_H
#define SPROUTS_SOLVE_NORMAL_FACTS_H

#include "sprouts/solve/normal/table.h"

bool normal_read_fact(SproutsWorker *worker, SproutsLine *line);
void normal_write_facts(SproutsEngine *engine, size_t most, bool is_spr, SproutsOutput *output);

#endif
