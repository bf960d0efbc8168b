import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { chooseProof, findProof, SAY_SO } from '../built-in-proofs.ts';

const FIRST_RULES = loadBuiltInPacks().find(({ id }) => id === 'first-rules');

/** Every proof of First Rules but Say So is won, and all but the first with a star. */
export const ALL_BUT_SAY_SO_WON = Object.fromEntries(
  FIRST_RULES.levels
    .filter(({ id }) => id !== SAY_SO.id)
    .map(({ id, solution }, index) => {
      const moves = solution.length + (index === 0 ? 1 : 0);
      const win = { version: 1, proof: `first-rules/${id}`, moves };
      return [`proofs/wins/${id}.${moves}.json`, JSON.stringify(win)];
    }),
);

async function askForHint({ game, player }, text) {
  await player.act('action:hint', 'h');
  await game.page.locator('.board-message', { hasText: text }).waitFor();
}

async function leaveProof({ player }) {
  await player.act('action:pause', 'Escape');
  await player.choose('leave');
}

async function walkLostPosition(walk) {
  const { game, player, look } = walk;
  await chooseProof(player, findProof('first-rules', 'scared-to-death'));
  for (let move = 0; move < 5; move++) await player.step('right');
  await askForHint(walk, 'for the rule to change');
  await look('hint-riddle-no-you', null);
  await askForHint(walk, 'for the next move');
  await askForHint(walk, 'This position is lost');
  await look('hint-lost', null);
  await player.act('action:rewind', 'Enter');
  // How far back it goes depends on what the searches reach in their time.
  await game.expect(({ board }) => board.moves).toBeLessThan(5);
  await leaveProof(walk);
}

export async function walkHints(walk) {
  const { game, player, look } = walk;
  await player.choose('proofs');
  await game.waitForScreen('INDEX');
  await player.choose('proof:0');
  await look('proof-lesson', null);
  await leaveProof(walk);
  await chooseProof(player, findProof('locks-and-keys', 'fair-exchange'));
  await look('proof-open-shut-has', null);
  await leaveProof(walk);
  await walkLostPosition(walk);

  await player.choose(SAY_SO.region);
  await askForHint(walk, 'for the rule to change');
  await askForHint(walk, 'costs the star');
  await look('hint-rule', null);
  await askForHint(walk, 'Move right');
  await look('hint-move', null);
  await player.step('right');
  await leaveProof(walk);
  await look('index-half-done', 'INDEX');
  await player.choose(SAY_SO.region);
  await game.page.getByText('where you left off').waitFor();
  await look('proof-resumed', null);
  for (let move = 1; move < 8; move++) await player.step('right');
  await game.page.getByText('No star').waitFor();
  await look('proof-won-hinted', 'Q.E.D.');
  await player.act('action:next', 'Enter');
  await game.page.getByText('Feat: Grammarian').waitFor();
  await look('world-complete', 'WORLD COMPLETE');
  await player.act('action:next', 'Enter');
  await game.expect(({ board }) => board?.moves).toBe(0);
}
