biobots-check_SOURCES := core/wasm/contest.c core/wasm/contest-check.c $(call sources_in,contest biobots)
SMALL += core/contest/check/% core/biobots/check/%
