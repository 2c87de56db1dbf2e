biobots_SOURCES := core/wasm/contest.c $(wildcard core/contest/*.c core/biobots/*.c)
SMALL += $(patsubst %,core/contest/%.c,batch layout problem reader)
SMALL += $(patsubst %,core/biobots/%.c,pockets problem strips sweep trace verify)
