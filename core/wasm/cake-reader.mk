cake-reader_SOURCES := core/wasm/cake-amount.c $(call sources_in,cake)
cake-reader_SMALL := core/%
