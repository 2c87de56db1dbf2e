sprouts-solve_SOURCES := $(call sources_in,sprouts/rules sprouts/solve)
SMALL += $(addprefix core/sprouts/rules/,drawable.c written.c reading.c writing.c shape_moves.c spelling.c shapes.c index.c)
SMALL += $(addprefix core/sprouts/solve/,features.c normal.c proof.c roots.c table.c)
SMALL += $(addprefix core/sprouts/solve/misere/,certificate.c engine.c fit.c proof.c trees.c)

# Nearly every loop here runs two or three times, so unrolling, vectorising and inlining across files add a tenth to
# the size and nothing to the speed.
sprouts-solve_LDFLAGS := -Oz -Wl,-mllvm,-inline-threshold=5,-mllvm,-vectorize-loops=false,-mllvm,-unroll-threshold=0
$(call objects,fast,$(filter-out %/network.c,$(sprouts-solve_SOURCES))): WASM_CFLAGS += -fno-unroll-loops
