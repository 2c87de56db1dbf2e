// Sharing each slice equally among all who value it is always envy-free. It teaches nothing, but rounds that make
// more pieces than it does are not worth playing.
#ifndef SOBREMESA_CAKE_EVERY_SLICE_H
#define SOBREMESA_CAKE_EVERY_SLICE_H

#include "cake/classic/trace.h"

// It depends only on the table.
uint32_t cake_every_slice_intervals(const Cake *cake);

// Shares in the same way any fragments of the rest that are tiny beside the longest, and says whether there were any.
bool cake_share_crumbs(Cake *cake, CakeTrace *trace);

#endif
