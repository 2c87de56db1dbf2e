chocolate-check_SOURCES := core/wasm/contest.c core/wasm/contest-check.c $(call sources_in,contest chocolate)
SMALL += core/contest/check/% core/chocolate/check/%
