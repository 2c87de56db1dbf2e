#include "chocolate/plan.h"

#include "base/require.h"

static void add_pile_task(ChocolatePlan *plan, ChocolateGroup group, uint32_t count) {
  plan->tasks[plan->task_count++] = (ChocolateTask){group, plan->search.pile[count - 1], count};
}

void chocolate_plan_start(ChocolatePlan *plan, const ChocolateBar *bar, const ChocolatePiece *pieces, uint32_t count) {
  REQUIRE(count >= 1 && count <= CHOCOLATE_MAX_FRIENDS);
  plan->outcome = CHOCOLATE_AREAS_DIFFER;
  if (chocolate_asked_area(bar) != (uint64_t)bar->width * bar->height) return;

  ChocolateSearch *search = &plan->search;
  chocolate_search_prepare(search, bar);
  ChocolateGroup misfits = search->portions.everyone;
  for (uint32_t i = 0; i < count; i++) {
    misfits = chocolate_misfits(&search->portions, misfits, pieces[i].width, pieces[i].height);
    // Largest first. The search takes pieces from the end, and a small one suits fewer groups.
    uint32_t at = i;
    for (; at > 0 && search->pile[at - 1].width * search->pile[at - 1].height < pieces[i].width * pieces[i].height;
         at--) {
      search->pile[at] = search->pile[at - 1];
    }
    search->pile[at] = pieces[i];
  }
  if (misfits) {
    plan->outcome = CHOCOLATE_FITS_NOWHERE;
    plan->misfit = search->portions.friend_of[__builtin_ctz(misfits)];
    return;
  }
  plan->outcome = count > bar->friend_count ? CHOCOLATE_NO_BREAK_WORKS : CHOCOLATE_SEARCHING;
  plan->sharing.break_count = 0;
  plan->served = 0;
  plan->is_searching = false;
  plan->task_count = 0;
  add_pile_task(plan, search->portions.everyone, count);
}

// The search does not tell twins apart, so a piece goes to the first of them who has none yet.
static void serve(ChocolatePlan *plan, const ChocolateTask *task) {
  const ChocolatePortions *portions = &plan->search.portions;
  int bit = __builtin_ctz(portions->twins[__builtin_ctz(task->group)] & ~plan->served);
  plan->served |= 1U << bit;
  plan->sharing.pieces[portions->friend_of[bit]] = task->piece;
}

// Replaces a task by the two halves that the search has found for it.
static void divide(ChocolatePlan *plan, ChocolateTask task) {
  REQUIRE(plan->task_count + 2 <= CHOCOLATE_MAX_FRIENDS && plan->sharing.break_count < CHOCOLATE_MAX_FRIENDS);
  const ChocolateFrame *found = &plan->search.frames[0];
  const ChocolateQuestion *halves = found->halves;
  if (task.pile > 1) {
    add_pile_task(plan, halves[1].group, task.pile - 1);
    plan->tasks[plan->task_count++] = (ChocolateTask){halves[0].group, task.piece, 0};
    return;
  }
  uint32_t kept = found->question.kept;
  ChocolateBreak next = {task.piece, kept == task.piece.height, (uint32_t)halves[0].kept * halves[0].length / kept};
  plan->sharing.breaks[plan->sharing.break_count++] = next;
  ChocolatePiece first;
  ChocolatePiece second;
  chocolate_halves(next, &first, &second);
  plan->tasks[plan->task_count++] = (ChocolateTask){halves[1].group, second, 0};
  plan->tasks[plan->task_count++] = (ChocolateTask){halves[0].group, first, 0};
}

// Only the first search can fail. The later ones retrace it, mostly from the memo.
bool chocolate_plan_step(ChocolatePlan *plan, ContestWork *work) {
  while (plan->outcome == CHOCOLATE_SEARCHING) {
    ChocolateTask task = plan->tasks[plan->task_count - 1];
    if (chocolate_group_size(task.group) == 1) {
      serve(plan, &task);
      if (--plan->task_count == 0) plan->outcome = CHOCOLATE_SHARED;
      continue;
    }
    if (!plan->is_searching) {
      ChocolateQuestion question = {task.group, task.piece.width, task.piece.height, task.pile, task.pile <= 1};
      chocolate_search_start(&plan->search, question);
    }
    ChocolateVerdict verdict = chocolate_search_step(&plan->search, work);
    plan->is_searching = verdict == CHOCOLATE_UNKNOWN;
    if (plan->is_searching) {
      if (plan->task_count > 1 || plan->served) work->fraction = 1;
      return false;
    }
    plan->task_count--;
    if (verdict == CHOCOLATE_YES) {
      divide(plan, task);
    } else {
      plan->outcome = CHOCOLATE_NO_BREAK_WORKS;
    }
  }
  return true;
}
