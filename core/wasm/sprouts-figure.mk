sprouts-figure_SOURCES = $(SPROUTS_BOARD)
