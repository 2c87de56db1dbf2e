cake-few_SOURCES := core/wasm/cake-table.c core/wasm/cake-plain.c $(call sources_in,cake)
cake-few_SMALL := core/%
