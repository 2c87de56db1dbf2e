# The linker drops whatever no exported function reaches.
SPROUTS_BOARD := $(call sources_in,sprouts/board) core/sprouts/rules/written.c core/sprouts/rules/drawable.c
sprouts-board_SOURCES := $(SPROUTS_BOARD) core/wasm/sprouts-figure.c core/wasm/sprouts-tree.c
# Most of the time goes into the pairs and forces of the relaxation.
SMALL += $(filter-out %/relax/forces.c %/relax/model.c,$(SPROUTS_BOARD))
