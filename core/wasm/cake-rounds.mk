cake-rounds_SOURCES := core/wasm/cake-table.c core/wasm/cake-plain.c $(call sources_in,cake)
# The time goes into long arithmetic, so everything above it is compiled for size.
cake-rounds_SMALL := core/cake/% $(filter-out core/base/big%,$(BASE))
