# The linker drops whatever no exported function reaches, so all the modules of the board share this list.
SPROUTS_GAME := $(call sources_in,sprouts/board) core/sprouts/rules/written.c core/sprouts/rules/drawable.c \
  core/wasm/sprouts-game.c
sprouts-board_SOURCES := $(SPROUTS_GAME) core/wasm/sprouts-position.c core/wasm/sprouts-tree.c
sprouts-board_SMALL := $(BASE)
# Most of the time goes into the pairs and forces of the relaxation.
SMALL += $(filter-out %/relax/forces.c %/relax/model.c,$(SPROUTS_GAME))
