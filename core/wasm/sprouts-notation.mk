sprouts-notation_SOURCES = $(filter-out core/wasm/%,$(SPROUTS_GAME))
sprouts-notation_SMALL := core/%
