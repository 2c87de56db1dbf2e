sprouts-record_SOURCES = $(SPROUTS_GAME)
sprouts-record_SMALL := core/%
