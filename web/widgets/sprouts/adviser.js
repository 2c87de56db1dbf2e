import { openSproutsPlayer } from '../../api/sprouts/player/player.js';
import { Job } from '../shared/job.js';
import { describeReview } from './narration.js';
import { words } from './words.js';

/** @import { Review, SproutsPlayer, Winner } from '../../api/sprouts/player/player.js' */
/** @import { Match } from './match.js' */

/** The computer waits this long, so that the reader sees their own move settle before the reply. */
const COURTESY_MS = 450;
/** A phone's tab is killed long before the solver's own default. */
const SOLVER_MEGABYTES = 96;

/** All that the computer does for a match: its moves, hints, who is winning, and the review. */
export class Adviser {
  /**
   * Who wins from here with best play, once that has been looked into.
   * @type {Winner | undefined}
   */
  leader;
  /** @type {Review | undefined} */
  review;
  /** @type {Job} The computer's move, or a hint. */
  thinking;
  /** @type {Job} */
  judging;
  /** @type {Job<{ done: number, total: number }>} */
  reviewing;
  /** @type {Promise<SproutsPlayer> | undefined} */
  #player;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.thinking = new Job(match.view);
    this.judging = new Job(match.view);
    this.reviewing = new Job(match.view);
  }

  /** Starts the download while the reader draws. If that fails, the computer's own turn will say so. */
  prepare() {
    this.#open().catch(() => {});
  }

  close() {
    this.#player?.then((player) => player.close()).catch(() => {});
  }

  /** The board shows another position. */
  forgetPosition() {
    this.thinking.stop();
    this.judging.stop();
    this.leader = this.thinking.error = this.judging.error = undefined;
  }

  /** The moves of the game have changed. */
  forgetReview() {
    this.reviewing.stop();
    this.review = this.reviewing.error = undefined;
  }

  async reply() {
    const match = this.#match;
    const { level, seconds } = match.settings;
    const pause = new Promise((resolve) => setTimeout(resolve, match.view.reducedMotion ? 0 : COURTESY_MS));
    this.judging.stop();
    await this.thinking.run(async ({ signal }) => {
      const choice = await (await this.#open()).choose(match.game, { level, seconds, signal });
      await pause;
      signal.throwIfAborted();
      if (choice) match.play(choice.move, { phrase: words[`reply-${choice.basis}`] });
    });
  }

  async hint() {
    const match = this.#match;
    const { seconds } = match.settings;
    this.judging.stop();
    match.input.say({ phrase: words.seeking }, false);
    const choice = await this.thinking.run(async ({ signal }) =>
      (await this.#open()).choose(match.game, { seconds, signal }),
    );
    if (!choice) return;
    const { move, basis, winner } = choice;
    this.leader = winner;
    match.input.suggest(move);
    match.input.say({
      phrase: words[`hint-${basis === 'chance' ? 'guess' : basis}`],
      values: { from: move.from, to: move.to },
    });
  }

  async judge() {
    const { game, settings, view } = this.#match;
    const leader = await this.judging.run(async ({ signal }) =>
      (await this.#open()).winner(game, { seconds: settings.seconds, signal }),
    );
    this.leader = leader ?? this.leader;
    view.requestUpdate();
  }

  async findLosingMove() {
    const { game, settings, view } = this.#match;
    this.review = await this.reviewing.run(async (options) =>
      (await this.#open()).review(game, { seconds: settings.seconds, ...options }),
    );
    if (this.review) view.announce(describeReview(this.#match, this.review));
    view.requestUpdate();
  }

  /** The player, loaded on first use. A failed download is tried again the next time. */
  #open() {
    this.#player ??= openSproutsPlayer({ memory: SOLVER_MEGABYTES }).catch((error) => {
      this.#player = undefined;
      throw error;
    });
    return this.#player;
  }
}
