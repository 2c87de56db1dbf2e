sprouts-solve_SOURCES := $(call sources_in,sprouts/rules sprouts/solve)
SMALL += $(addprefix core/sprouts/rules/,drawable.c written.c reading.c writing.c)
SMALL += $(addprefix core/sprouts/solve/,facts.c lines.c roots.c solver.c sorting.c normal/facts.c misere/facts.c)

# Nearly every loop of the rules runs two or three times, so unrolling and vectorising only slow them down.
SHORT_LOOPS := $(filter core/sprouts/rules/%,$(sprouts-solve_SOURCES))
$(call objects,fast,$(SHORT_LOOPS)): WASM_CFLAGS += -fno-unroll-loops -fno-vectorize
