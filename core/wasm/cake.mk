cake_SOURCES := core/wasm/cake-table.c $(call sources_in,cake)
# The time goes into arithmetic, so everything above it is compiled for size.
SMALL += $(filter-out core/cake/market/equilibrium.c,$(cake_SOURCES)) core/base/arena.c
