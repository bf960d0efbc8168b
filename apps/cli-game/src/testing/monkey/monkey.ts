// The monkey plays in short episodes. It keeps the quickest moves that led to each screen, and begins an
// episode by repeating those of the screen that it has tried least. So deep screens get their share.
import { createRandom, pickRandom } from '@void-gladiator/shared';
import { countTicks, leaveToTitle, perform, screenOf } from './perform-moves.ts';
import { listFixedMoves, pickMove } from './random-moves.ts';

const MOVES_PER_EPISODE = 12;
const MIN_MOVES_PER_SCREEN = 40;
const MAX_EPISODES = 300;

/**
 * Plays until it has tried enough moves on each of `screens`, and returns the screens that it saw.
 * It throws if the game does, or if a screen cannot be left.
 *
 * `start` must give the same games each time, and `check` sees them after each episode. `shortcuts`
 * are lists of moves to screens that chance would take long to find.
 */
export async function runMonkey({ seed, start, screens, shortcuts, answers, check }) {
  const random = createRandom(seed);
  /** For each screen: the player who saw it, the moves that led there, and the moves tried on it. */
  const found = new Map();

  function noteScreens(games, moves) {
    games.forEach((game, player) => {
      const screen = screenOf(game);
      if (screen === null) return;
      if (found.has(screen) && countTicks(found.get(screen).route) <= countTicks(moves)) return;
      const isForm = game.frame().screen?.blocks.some(({ type }) => type === 'field');
      const progress = found.get(screen) ?? { tries: 0, fixedMoves: listFixedMoves(isForm) };
      found.set(screen, { ...progress, player, route: [...moves] });
    });
  }

  async function playEpisode({ player, route }, moveCount) {
    const games = await start();
    const moves = [];
    async function play(move) {
      moves.push(move);
      await perform(games, move);
      noteScreens(games, moves);
    }

    try {
      noteScreens(games, moves);
      for (const move of route) await play(move);
      for (let count = 0; count < moveCount; count++) {
        const mover = count === 0 ? player : pickRandom(random, [player, player, ...games.keys()]);
        const screen = screenOf(games[mover]);
        if (screen === null) break;
        const progress = found.get(screen);
        const move = progress.fixedMoves.shift() ?? pickMove(random, answers);
        progress.tries++;
        await play({ player: mover, ...move });
        games[mover].paint();
      }
      await leaveToTitle(games, player);
      check(games);
    } catch (cause) {
      throw new Error(`The monkey failed after these moves: ${JSON.stringify(moves)}`, { cause });
    }
  }

  const triesOn = (screen) => found.get(screen)?.tries ?? 0;
  const leastTried = () =>
    screens.filter((screen) => found.has(screen)).sort((a, b) => triesOn(a) - triesOn(b))[0];

  for (const route of [[], ...shortcuts]) await playEpisode({ player: 0, route }, 0);
  for (let episode = 0; episode < MAX_EPISODES; episode++) {
    if (screens.every((screen) => triesOn(screen) >= MIN_MOVES_PER_SCREEN)) break;
    await playEpisode(found.get(leastTried()) ?? { player: 0, route: [] }, MOVES_PER_EPISODE);
  }
  // An episode may have wandered off before it ended, so each screen is also left directly.
  for (const screen of screens) if (found.has(screen)) await playEpisode(found.get(screen), 0);
  return [...found.keys()];
}
