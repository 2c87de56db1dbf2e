cake-cuts_SOURCES := core/wasm/cake-table.c core/wasm/cake-amount.c $(call sources_in,cake)
cake-cuts_SMALL := core/%
