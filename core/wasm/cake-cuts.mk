cake-cuts_SOURCES := $(call sources_in,cake)
