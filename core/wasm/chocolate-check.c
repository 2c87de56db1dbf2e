#include "chocolate/check/tester.h"
#include "wasm/contest.h"

const ContestProblem *const wasm_problem = &chocolate_problem;
const ContestTester *const wasm_tester = &chocolate_tester;
