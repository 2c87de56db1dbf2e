#ifndef SOBREMESA_CHOCOLATE_PROBLEM_H
#define SOBREMESA_CHOCOLATE_PROBLEM_H

#include "chocolate/bar.h"
#include "chocolate/plan.h"

extern const ContestProblem chocolate_problem;

// The problem's current case.
ChocolateBar *chocolate_current_bar(void);

// Adds its members to an open object.
void chocolate_write_piece(Json *json, ChocolatePiece piece);

// Writes the members that tell a finished plan's outcome. `start` is the pieces that it began with.
void chocolate_write_plan(Json *json, const ChocolatePlan *plan, const ChocolateBar *bar, const ChocolatePiece *start,
                          uint32_t count);

#endif
