cake-market_SOURCES := core/wasm/cake-table.c $(call sources_in,cake)
