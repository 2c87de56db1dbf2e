sprouts-position_SOURCES = $(SPROUTS_GAME)
sprouts-position_SMALL := core/%
