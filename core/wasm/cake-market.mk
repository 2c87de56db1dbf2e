cake-market_SOURCES := core/wasm/cake-table.c core/wasm/cake-plain.c core/wasm/cake-amount.c $(call sources_in,cake)
cake-market_SMALL := core/%
